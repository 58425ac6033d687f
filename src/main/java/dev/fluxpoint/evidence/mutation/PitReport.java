package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Tokens;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** PIT's {@code mutations.xml}, read as a stream. Its entries are named by package folder and source file. */
final class PitReport {
    private static final Set<String> FIELDS = Tokens.words("sourceFile mutatedClass mutatedMethod methodDescription"
            + " lineNumber mutator index killingTest killingTests description");
    private static final Pattern ANONYMOUS = Pattern.compile("\\$(\\d{1,6})");
    private static final Pattern SYNTHETIC = Pattern.compile("^lambda\\$|(?<=.)\\$.*");
    private static final Pattern TEST_CLASS = Pattern.compile("(?:^|\\|)([^\\s\\[(|/:]++)(?=[\\[(|]|$| )");

    private static final int NUMBER_BITS = 12;

    private final Report report;
    private final Map<String, String> fields = new HashMap<>();
    private int crashed;
    private int ran;

    private PitReport(Report report) {
        this.report = report;
    }

    static void read(Report report) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty("jdk.xml.maxElementDepth", Source.MAX_DEPTH);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        try (Reader text =
                new PitText(new InputStreamReader(Files.newInputStream(report.file), StandardCharsets.UTF_8))) {
            new PitReport(report).read(factory.createXMLStreamReader(text));
        } catch (XMLStreamException | NumberFormatException e) {
            throw report.refused(
                    "is cut short or damaged (" + String.valueOf(e.getMessage()).replace('\n', ' ') + ")");
        }
    }

    private void read(XMLStreamReader xml) throws XMLStreamException {
        xml.nextTag();
        if (!xml.getLocalName().equals("mutations")) {
            throw report.refused("is not a report of PIT: it starts with <" + xml.getLocalName() + ">");
        }
        String status = "";
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("mutation")) {
                status = String.valueOf(xml.getAttributeValue(null, "status"));
                fields.clear();
            } else if (event == XMLStreamConstants.START_ELEMENT && FIELDS.contains(xml.getLocalName())) {
                fields.putIfAbsent(xml.getLocalName(), xml.getElementText().strip());
            } else if (event == XMLStreamConstants.END_ELEMENT
                    && xml.getLocalName().equals("mutation")) {
                add(status);
            }
        }
        if (crashed > 1 && ran == 0) {
            throw report.refused("is of a broken run: every mutant that was tried ended in RUN_ERROR");
        }
    }

    private void add(String status) {
        String type = required("mutatedClass");
        String folder = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
        Report.Entry entry = report.entry(folder + Places.name(required("sourceFile")));
        if (status.equals("NON_VIABLE") || status.equals("EQUIVALENT")) {
            return;
        }
        State state = switch (status) {
            case "KILLED" -> State.KILLED;
            case "SURVIVED" -> State.SURVIVED;
            case "NO_COVERAGE" -> State.UNCOVERED;
            case "TIMED_OUT", "MEMORY_ERROR", "RUN_ERROR" -> State.UNDECIDED;
            case "NOT_STARTED", "STARTED" -> throw report.unfinished(status);
            default -> throw report.unknown(status);
        };
        if (status.equals("RUN_ERROR")) {
            crashed++;
        } else if (state != State.UNCOVERED) {
            ran++;
        }
        entry.mutants.add(sighting(type, state));
        if (state == State.KILLED) {
            Matcher test = TEST_CLASS.matcher(field("killingTest") + field("killingTests"));
            List<String> names = test.results().map(found -> found.group(1)).toList();
            (names.isEmpty() ? List.of(Watch.ANY) : names).forEach(name -> entry.killers.add(report.shared(name)));
        }
    }

    private Sighting sighting(String type, State state) {
        String method = required("mutatedMethod");
        // Twins on one line differ by their descriptor, and then by the number of their lambda or class.
        int variant = field("methodDescription").hashCode() << NUMBER_BITS;
        Matcher numbers = ANONYMOUS.matcher(type + method);
        boolean nested = false;
        while (numbers.find()) {
            nested = true;
            variant += Integer.parseInt(numbers.group(1));
        }
        String written = SYNTHETIC.matcher(method).replaceAll("");
        boolean placed = nested && ANONYMOUS.matcher(type).find();
        String mutator = required("mutator");
        String kind = mutator.substring(mutator.lastIndexOf('.') + 1).replace("Mutator", "");
        return new Sighting(
                report.shared((placed ? "<nested>" : "") + written),
                nested,
                Integer.parseInt(required("lineNumber")),
                -1,
                variant,
                Integer.parseInt(fields.getOrDefault("index", "0")),
                report.shared(kind),
                report.described(state, fields.getOrDefault("description", kind)),
                state);
    }

    private String field(String name) {
        return fields.getOrDefault(name, "");
    }

    private String required(String name) {
        if (field(name).isEmpty()) {
            throw report.refused("has a mutation without <" + name + ">");
        }
        return field(name);
    }
}
