package shop;

import java.io.IOException;
import java.nio.file.*;

public class TextFile {
    private final Path path;
    private String text = "";

    public TextFile(String path) {
        this.path = Path.of(path);
    }

    public void read() throws IOException {
        text = Files.readString(path);
    }

    public void write(String text) throws IOException {
        Files.writeString(path, text);
    }

    @Override
    public String toString() {
        return text;
    }
}
