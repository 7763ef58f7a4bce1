package shop;

/** A command line of the shop's back office, such as for printing a label. */
public class Shell {
    private String output = "";

    public void exec(String command) throws Exception {
        Process process = new ProcessBuilder("sh", "-c", command).start();
        output = new String(process.getInputStream().readAllBytes());
        process.waitFor();
    }

    @Override
    public String toString() {
        return output;
    }
}
