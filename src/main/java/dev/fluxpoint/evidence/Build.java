package dev.fluxpoint.evidence;

import java.util.List;
import java.util.Map;

/**
 * One module of a running Maven build, as its guard finds it.
 *
 * @param folder the module's, from the root: empty, or ending in a slash
 * @param output its build directory, absolute
 * @param started when Maven started, in milliseconds since the epoch
 * @param earlier the goals that this build has run in the module, in order
 * @param later those that it will run there after the guard
 * @param typed the properties that were given on the command line, not by a file of the repository
 * @param profiles the ids of the active profiles of its POM and its parents
 */
public record Build(
        String folder,
        String output,
        long started,
        List<Goal> earlier,
        List<Goal> later,
        Map<String, String> typed,
        List<String> profiles) {
    public Build {
        earlier = List.copyOf(earlier);
        later = List.copyOf(later);
        typed = Map.copyOf(typed);
        profiles = List.copyOf(profiles);
    }

    /**
     * One execution of a plugin's goal.
     *
     * @param plugin its artifact id
     * @param parameters their values in force, a list's items joined by commas; given for the plugins that test or
     *     mutate, and empty for others
     */
    public record Goal(String plugin, String name, String execution, Map<String, String> parameters) {
        public Goal {
            parameters = Map.copyOf(parameters);
        }

        /** Empty when it is not set. */
        public String parameter(String key) {
            return parameters.getOrDefault(key, "");
        }
    }
}
