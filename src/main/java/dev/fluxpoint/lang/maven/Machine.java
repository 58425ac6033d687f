package dev.fluxpoint.lang.maven;

import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * One of the machines that a build may meet. Profiles are activated against a fixed sample of them, so that the
 * result does not depend on the machine that checks.
 *
 * @param furnished whether the files and environment variables that profiles ask for are there
 * @param updated whether its JDK has every update that a profile may ask for, or none
 */
record Machine(int jdk, String os, boolean furnished, boolean updated) {
    /** Tools drop old JDKs, so a check need only be bound from this one on. */
    static final int MODERN = 17;

    static final Machine USUAL = new Machine(MODERN, "linux", false);

    private static final Pattern RELEASE = Pattern.compile("(?:\\b1\\.)?(\\d{1,3})[\\d._]*");
    private static final Pattern FROM_UPDATE = Pattern.compile("[\\[(] *(?!1\\.)\\d+\\.[0.]*[1-9].*");

    Machine(int jdk, String os, boolean furnished) {
        this(jdk, os, furnished, true);
    }

    /** The machines that tell the profiles of these POMs apart, the most usual first. */
    static List<Machine> sample(List<Pom> poms, int oldestJdk) {
        int usual = Math.max(MODERN, oldestJdk);
        Set<Integer> jdks = new TreeSet<>(List.of(8, 11, 21, 25));
        List<String> tests = poms.stream()
                .flatMap(pom -> pom.profiles().stream())
                .flatMap(profile -> profile.parts("ifJdk").stream())
                .map(Fact::text)
                .toList();
        tests.forEach(test -> RELEASE.matcher(test).results().forEach(m -> jdks.add(Integer.valueOf(m.group(1)))));
        List<Machine> machines = new ArrayList<>(List.of(new Machine(usual, "linux", false)));
        machines.add(new Machine(usual, "linux", true));
        machines.add(new Machine(usual, "windows", false));
        machines.add(new Machine(usual, "mac", false));
        if (tests.stream().anyMatch(FROM_UPDATE.asMatchPredicate())) {
            machines.add(new Machine(usual, "linux", false, false));
        }
        jdks.stream().filter(jdk -> jdk > usual).forEach(jdk -> machines.add(new Machine(jdk, "linux", false)));
        jdks.stream()
                .filter(jdk -> jdk < usual && jdk >= Math.max(8, oldestJdk))
                .forEach(jdk -> machines.add(new Machine(jdk, "linux", false)));
        return machines;
    }

    /** The feature release in a version such as 1.8 or 17.0.2, or {@code otherwise}. */
    static int release(String version, int otherwise) {
        return RELEASE.matcher(version)
                .results()
                .map(match -> Integer.valueOf(match.group(1)))
                .findFirst()
                .orElse(otherwise);
    }

    boolean hasJdk(String test) {
        if (test.startsWith("!")) {
            return !hasJdk(test.substring(1));
        }
        if (!test.startsWith("[") && !test.startsWith("(")) {
            return (jdk == 8 ? "1.8.0" : jdk + ".0").startsWith(test) || release(test, 0) == jdk;
        }
        if (!updated && release(test, 0) == jdk && FROM_UPDATE.matcher(test).matches()) {
            return false;
        }
        // A real version has an update number, so it lies above a bound that names its feature release.
        String[] bounds = test.split(",", -1);
        return jdk >= release(bounds[0], 0) && (bounds.length < 2 || jdk < release(bounds[1], Integer.MAX_VALUE));
    }

    boolean hasOs(String test) {
        if (test.startsWith("!")) {
            return !hasOs(test.substring(1));
        }
        return test.startsWith(os) || (test.equals("unix") && !os.equals("windows"));
    }

    boolean hasArch(String test) {
        return test.startsWith("!") ? !hasArch(test.substring(1)) : test.equals(os.equals("mac") ? "aarch64" : "amd64");
    }

    boolean hasFile(String path) {
        String relative = path.replaceFirst("^\\$\\{[^}]*}/?", "").replaceFirst("/$", "");
        return furnished || relative.matches("|\\.|pom\\.xml|src(/(main|test)(/java)?)?");
    }
}
