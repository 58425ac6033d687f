/** The floor of starting a JVM. */
final class Empty {
    public static void main(String[] arguments) {}
}
