import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;

/** The floor of noticing a change: reads and hashes the files that a list names. */
final class Hash {
    public static void main(String[] arguments) throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-1");
        int seen = 0;
        for (String file : Files.readAllLines(Path.of(arguments[0]))) {
            seen += digest.digest(Files.readAllBytes(Path.of(file)))[0];
        }
        System.out.println(seen);
    }
}
