package dev.fluxpoint.lang.settings;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Origin;
import java.util.List;
import java.util.Set;

/** What one language's tools are called, where they find their settings, and what those mean. */
public interface Toolset {
    /** The id of the language that holds the facts. */
    String language();

    List<Knob> knobs();

    boolean isSource(String path);

    /** The folders of the projects on which a changed file bears; none unless it holds settings. */
    Set<String> projectsOf(String path, Revision after);

    /** The settings in force in a project's folder, the weakest first. */
    List<Setting> inForce(Revision revision, String folder);

    /** The settings that a recorded command gives. */
    List<Setting> options(List<String> words, Origin origin);

    /** Shared by the commands that can stand in for each other. */
    String purpose(List<String> words);

    /** The new settings without the differences that take nothing away, whatever their knobs say. */
    List<Setting> telling(List<Setting> old, List<Setting> now, Revision before, Revision after);
}
