import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;

@WebServlet("/@{area}/*")
public class Staff extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            String answer = answer(request);
            response.getWriter().print(answer);
        } catch (IOException | RuntimeException error) {
            response.sendError(error instanceof NoSuchFileException ? 404 : 500);
        }
    }

    private static String answer(HttpServletRequest request) throws IOException {
        switch (request.getPathInfo()) {
            case "/download":
                return Files.readString(record(request));
            case "/reindex":
                Files.readString(record(request));
                return "queued\n";
            case "/wake":
                String[] unit = request.getParameter("unit").split(":");
                new Socket(unit[0], Integer.parseInt(unit[1])).close();
                return "queued\n";
            case "/export":
                byte[] content = Files.readAllBytes(record(request));
                URLConnection upload = new URL(request.getParameter("to")).openConnection();
                upload.setRequestProperty("Content-Type", "text/csv");
                upload.setDoOutput(true);
                upload.getOutputStream().write(content);
                upload.getInputStream().close();
                return "queued\n";
            case "/save":
                Files.writeString(record(request), request.getParameter("text") + "\n");
                return "saved\n";
            default:
                throw new NoSuchFileException(request.getPathInfo());
        }
    }

    private static Path record(HttpServletRequest request) throws IOException {
        String name = request.getParameter("@{field}");
        if (!name.matches("[a-z]+/[a-z0-9][a-z0-9.-]*")) {
            throw new NoSuchFileException(name);
        }
        return Path.of("@{data}", name);
    }
}
