package dev.fluxpoint.repo;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files of a commit. A link to a file under the root reads as that file. */
final class CommitTree implements Tree {
    private static final int MAX_LINKS = 40;

    private final Blobs blobs;
    private final Map<String, String> ids;
    private final Set<String> paths;

    CommitTree(Blobs blobs, List<Entry> entries) {
        this.blobs = blobs;
        this.ids = new LinkedHashMap<>(2 * entries.size());
        this.paths = Collections.unmodifiableSet(ids.keySet());
        Map<String, String> links = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.mode() != Entry.Mode.OTHER) {
                (entry.mode() == Entry.Mode.LINK ? links : ids).put(entry.path(), entry.id());
            }
        }
        links.keySet().forEach(link -> follow(link, links));
        Layout.removeOutput(ids.keySet());
    }

    private void follow(String link, Map<String, String> links) {
        String path = link;
        for (int hops = 0; hops < MAX_LINKS; hops++) {
            String next = links.get(path);
            if (next == null) {
                break;
            }
            path = Layout.resolve(Layout.parent(path), new String(blobs.read(next, path), StandardCharsets.UTF_8));
        }
        if (ids.containsKey(path)) {
            ids.put(link, id(path));
        } else if (Layout.isFollowed(link)) {
            String folder = path.isEmpty() ? "" : path + "/";
            under(folder).forEach(file -> ids.put(link + "/" + file.substring(folder.length()), id(file)));
        }
    }

    @Override
    public Set<String> paths() {
        return paths;
    }

    @Override
    public byte[] read(String path) {
        return blobs.read(id(path), path);
    }

    @Override
    public String id(String path) {
        return ids.getOrDefault(path, "");
    }
}
