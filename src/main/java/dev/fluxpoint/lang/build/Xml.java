package dev.fluxpoint.lang.build;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.codehaus.plexus.util.xml.XmlStreamReader;
import org.codehaus.plexus.util.xml.pull.EntityReplacementMap;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** An element of a tool's XML file. The parser loads no DTD and no external entity. */
public record Xml(String name, Map<String, String> attributes, String text, int line, List<Xml> children) {
    /** The document, if its root element is one of those named. Anything else is no concern of the caller's. */
    public static Optional<Xml> read(Source source, Set<String> roots) {
        XmlPullParser parser = new MXParser(EntityReplacementMap.defaultEntityReplacementMap);
        boolean recognised = false;
        try (Reader reader = new XmlStreamReader(new ByteArrayInputStream(source.bytes()))) {
            parser.setInput(reader);
            parser.nextTag();
            recognised = roots.contains(parser.getName());
            return recognised ? Optional.of(element(parser)) : Optional.empty();
        } catch (IOException | XmlPullParserException e) {
            if (!recognised) {
                return Optional.empty();
            }
            throw new CannotCheck(
                    source.path() + ":" + parser.getLineNumber() + ": cannot read this XML: " + e.getMessage(), e);
        }
    }

    /** For a text that goes to a parser without a limit of its own. */
    public static void requireShallow(String xml) throws IOException, XmlPullParserException {
        XmlPullParser parser = new MXParser(EntityReplacementMap.defaultEntityReplacementMap);
        parser.setInput(new StringReader(xml));
        while (parser.next() != XmlPullParser.END_DOCUMENT) {
            requireShallow(parser);
        }
    }

    private static void requireShallow(XmlPullParser parser) throws XmlPullParserException {
        if (parser.getDepth() > Source.MAX_DEPTH) {
            throw new XmlPullParserException("it is nested deeper than the limit of " + Source.MAX_DEPTH);
        }
    }

    private static Xml element(XmlPullParser parser) throws IOException, XmlPullParserException {
        requireShallow(parser);
        String name = parser.getName();
        int line = parser.getLineNumber();
        Map<String, String> attributes = new TreeMap<>();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            attributes.put(
                    parser.getAttributeName(i), parser.getAttributeValue(i).strip());
        }
        StringBuilder text = new StringBuilder();
        List<Xml> children = new ArrayList<>();
        while (parser.next() != XmlPullParser.END_TAG) {
            if (parser.getEventType() == XmlPullParser.START_TAG) {
                children.add(element(parser));
            } else {
                text.append(parser.getText());
            }
        }
        return new Xml(name, attributes, text.toString().strip().replaceAll("\\s+", " "), line, children);
    }

    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    public List<Xml> children(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    public String childText(String wanted) {
        return children(wanted).stream().map(Xml::text).findFirst().orElse("");
    }

    /** The elements of that name at any depth. */
    public List<Xml> descendants(String wanted) {
        List<Xml> found = new ArrayList<>();
        for (Xml child : children) {
            if (child.name.equals(wanted)) {
                found.add(child);
            }
            found.addAll(child.descendants(wanted));
        }
        return found;
    }
}
