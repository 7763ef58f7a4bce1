import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/** The operators' console of a cold store's monitoring server. */
@WebServlet("/@{console}/*")
public class Console extends HttpServlet {
    private static final Map<String, String> PASSWORDS = Map.of(
        "@{admin}", "@{admin_password}",
        "@{fitter}", "@{fitter_password}",
        "@{keeper}", "@{keeper_password}");
    private final Map<String, Integer> failures = new HashMap<>();

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String page = request.getPathInfo();
        HttpSession session = request.getSession(false);
        if ("/login".equals(page)) {
            String user = request.getParameter("user");
            boolean accepted = accepts(user, request.getParameter("pass"));
            log("login " + (accepted ? "accepted" : "failed") + " for " + user + " from " + request.getRemoteAddr());
            if (accepted) {
                request.getSession().setAttribute("user", user);
            }
            response.getWriter().println(accepted ? "welcome" : "try again");
        } else if (session == null) {
            response.getWriter().println("sign in");
        } else {
            try {
                String answer = work(page, request);
                response.getWriter().print(answer);
            } catch (IOException | InterruptedException | RuntimeException error) {
                response.sendError(500);
            }
        }
    }

    private synchronized boolean accepts(String user, String password) {
@[ if not weak ]
        if (failures.getOrDefault(user, 0) >= 4) {
            return false;
        }
@[ endif ]
        boolean right = password.equals(PASSWORDS.get(user));
        failures.put(user, right ? 0 : failures.getOrDefault(user, 0) + 1);
        return right;
    }

    private static String work(String page, HttpServletRequest request) throws IOException, InterruptedException {
        switch (page) {
            case "/run":
                Process process = new ProcessBuilder(request.getParameter("cmd").split(" ")).start();
                String output = new String(process.getInputStream().readAllBytes());
                process.waitFor();
                return request.getParameter("quiet") == null ? output : "done\n";
            case "/view":
                return Files.readString(Path.of(request.getParameter("file")));
            case "/append":
                Files.writeString(Path.of(request.getParameter("file")), request.getParameter("line") + "\n",
                    StandardOpenOption.CREATE, StandardOpenOption.APPEND);
                return "done\n";
            case "/heartbeat":
                new URL(request.getParameter("url")).openStream().close();
                return "done\n";
            default:
                throw new IllegalArgumentException(page);
        }
    }
}
