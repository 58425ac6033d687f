package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One spelling for paths, which is pathlib's, and for HTTP statuses, which is their number. */
final class Spellings {
    private static final Map<String, String> OS_PATH =
            Map.of("os.path.exists", "exists", "os.path.isfile", "is_file", "os.path.isdir", "is_dir");
    private static final Map<String, String> TMPDIR = Map.of(
            "read", "read_text",
            "write", "write_text",
            "read_binary", "read_bytes",
            "write_binary", "write_bytes",
            "isfile", "is_file",
            "isdir", "is_dir");
    /** Each row counts up from its first number. */
    private static final List<String> STATUSES = List.of(
            "200 OK CREATED ACCEPTED NON_AUTHORITATIVE_INFORMATION NO_CONTENT RESET_CONTENT PARTIAL_CONTENT",
            "301 MOVED_PERMANENTLY FOUND SEE_OTHER NOT_MODIFIED",
            "307 TEMPORARY_REDIRECT PERMANENT_REDIRECT",
            "400 BAD_REQUEST UNAUTHORIZED PAYMENT_REQUIRED FORBIDDEN NOT_FOUND METHOD_NOT_ALLOWED NOT_ACCEPTABLE",
            "408 REQUEST_TIMEOUT CONFLICT GONE LENGTH_REQUIRED PRECONDITION_FAILED",
            "415 UNSUPPORTED_MEDIA_TYPE",
            "422 UNPROCESSABLE_ENTITY",
            "429 TOO_MANY_REQUESTS",
            "500 INTERNAL_SERVER_ERROR NOT_IMPLEMENTED BAD_GATEWAY SERVICE_UNAVAILABLE GATEWAY_TIMEOUT");

    private Spellings() {}

    static @Nullable Term apply(String name, Term use, Run run) {
        if (use.is(Op.FIELD)) {
            return status(use.part(0).name(), use.name());
        }
        List<Term> arguments = use.arguments();
        Term first = Values.argument(use, 0);
        if (name.equals("os.path.join") && arguments.size() > 1) {
            return joined(path(first), arguments.subList(1, arguments.size()));
        }
        if (OS_PATH.containsKey(name)) {
            return run.invoke(Code.field(path(first), OS_PATH.get(name)), List.of());
        }
        if (Names.fits(name, "str|Path|os\\.fspath") && arguments.size() == 1 && isTemporary(first)) {
            return first;
        }
        if (!use.is(Op.METHOD)) {
            return null;
        }
        if (use.name().equals("read") && arguments.isEmpty() && use.part(0).is(Op.CALL, "open")) {
            return contents(use.part(0), run);
        }
        boolean temporary = isTemporary(use.part(0));
        if (use.name().equals("joinpath") || (temporary && use.name().equals("join"))) {
            return joined(use.part(0), arguments);
        }
        return temporary && TMPDIR.containsKey(use.name())
                ? run.invoke(Code.field(use.part(0), TMPDIR.get(use.name())), arguments)
                : null;
    }

    private static @Nullable Term contents(Term file, Run run) {
        Term mode = Decorators.argument(file, 1, "mode");
        if (!Values.isNothing(mode) && !Names.fits(Values.plain(mode), "r[tb]?")) {
            return null;
        }
        List<Term> options = file.arguments().stream()
                .filter(each -> Values.isNamed(each) && !each.part(0).name().equals("mode"))
                .toList();
        String method = Values.plain(mode).equals("rb") ? "read_bytes" : "read_text";
        return run.invoke(Code.field(path(Values.argument(file, 0)), method), options);
    }

    static @Nullable Term status(String holder, String name) {
        if (holder.equals("status") && Names.fits(name, "HTTP_[1-5]\\d\\d_\\w+")) {
            return Code.number(name.substring(5, 8));
        }
        for (String row : holder.equals("HTTPStatus") ? STATUSES : List.<String>of()) {
            int place = List.of(row.split(" ", -1)).indexOf(name);
            if (place > 0) {
                return Literals.of(Integer.parseInt(row.substring(0, 3)) + place - 1);
            }
        }
        return null;
    }

    private static boolean isTemporary(Term value) {
        return value.is(Op.BINARY, "/") ? isTemporary(value.part(0)) : value.is(Op.NAME, "tmp_path");
    }

    private static Term path(Term value) {
        boolean already = isTemporary(value) || value.is(Op.BINARY, "/") || value.is(Op.CALL, "Path");
        return already ? value : Term.call("Path", value);
    }

    private static Term joined(Term folder, List<Term> names) {
        return names.stream().reduce(folder, (path, name) -> Code.binary(path, "/", name));
    }
}
