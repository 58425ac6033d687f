package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The {@code TEST-*.xml} files of Surefire and Failsafe, read as streams. */
public final class SurefireReport {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_TEXT = 1 << 20;
    private static final int CHUNK = 1 << 15;
    private static final Pattern NAME = Pattern.compile("TEST-.*\\.xml");

    /** How a case ended. */
    public enum Result {
        PASSED,
        FAILED,
        SKIPPED
    }

    /**
     * One {@code testcase}.
     *
     * @param suite the name of the {@code testsuite} around it
     * @param name its method's, often with parameters or an index after it
     * @param failure the message and trace of each failed attempt, even when a rerun passed; at most 1 MiB
     * @param output what it printed; at most 1 MiB
     */
    public record Case(String suite, String className, String name, Result result, String failure, String output) {}

    private SurefireReport() {}

    /** The reports in a folder, sorted; none when there is no such folder. */
    public static List<Path> in(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(
                            file -> NAME.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new CannotCheck("Cannot list " + folder + ": " + e, e);
        }
    }

    /**
     * Gives each case to the reader.
     *
     * @throws CannotCheck when the report is cut short, too large or no test report
     */
    public static void read(Path file, Consumer<Case> reader) {
        read(file, UnaryOperator.identity(), reader);
    }

    /** As {@link #read}, but only good for which tests ran: repeated cases may be left out, and so may lines of text. */
    public static void skim(Path file, Consumer<Case> reader) {
        read(file, report -> new BufferedInputStream(new Abridged(report), CHUNK), reader);
    }

    private static void read(Path file, UnaryOperator<InputStream> filter, Consumer<Case> reader) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", Source.MAX_DEPTH);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
        try (InputStream in = filter.apply(new FileInputStream(file.toFile()))) {
            if (Files.size(file) > MAX_BYTES) {
                throw new CannotCheck(file + " is over the limit of 1 GiB for a report. Have the tests print less.");
            }
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            String suite = null;
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    if (xml.getLocalName().equals("testsuite")) {
                        suite = attribute(xml, "name");
                    } else if (suite != null && xml.getLocalName().equals("testcase")) {
                        reader.accept(readCase(xml, suite));
                    }
                }
            }
            if (suite == null) {
                throw new CannotCheck(file + " holds no testsuite. Delete it, and run the tests again.");
            }
        } catch (IOException | XMLStreamException e) {
            throw new CannotCheck(
                    file + " is cut short or damaged ("
                            + String.valueOf(e.getMessage()).replace('\n', ' ') + "). Run the tests again.",
                    e);
        }
    }

    private static Case readCase(XMLStreamReader xml, String suite) throws XMLStreamException {
        String className = attribute(xml, "classname");
        String name = attribute(xml, "name");
        Result result = Result.PASSED;
        StringBuilder failure = new StringBuilder();
        StringBuilder output = new StringBuilder();
        StringBuilder text = null;
        for (int depth = 1; depth > 0; ) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                depth++;
                String element = xml.getLocalName();
                text = element.startsWith("system-") ? output : element.equals("skipped") ? null : failure;
                if (text != null && !attribute(xml, "message").isEmpty()) {
                    append(text, attribute(xml, "message") + "\n");
                }
                result = switch (element) {
                    case "failure", "error" -> Result.FAILED;
                    case "skipped" -> Result.SKIPPED;
                    default -> result;
                };
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
                text = null;
            } else if (text != null && xml.hasText()) {
                append(text, xml.getText());
            }
        }
        return new Case(suite, className, name, result, failure.toString(), output.toString());
    }

    private static void append(StringBuilder kept, String more) {
        kept.append(more, 0, Math.min(more.length(), MAX_TEXT - kept.length()));
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, name), "");
    }
}
