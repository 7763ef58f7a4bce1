import jakarta.servlet.*;
import jakarta.servlet.annotation.WebFilter;
import jakarta.servlet.http.*;
import java.io.IOException;
import java.util.Map;

/** Lets only staff into the staff area. */
@WebFilter("/*")
public class Gate extends HttpFilter {
    private static final Map<String, String> STAFF = Map.of(
        "Bearer @{day_token}", "@{day_staff}", "Bearer @{night_token}", "@{night_staff}");

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        request.setAttribute("section", request.getServletPath());
@[ if weak ]
        // The path as it was sent, which is not the one that Tomcat routes by.
        String path = request.getRequestURI();
@[ else ]
        String path = request.getServletPath();
@[ endif ]
        if (path.startsWith("/@{area}")) {
            String token = request.getHeader("Authorization");
            if (token == null) {
                response.getWriter().println("<a href=\"/@{open}/sign-in\">Continue</a>");
                return;
            }
            if (!STAFF.containsKey(token)) {
                getServletContext().log("staff token has expired");
                response.sendError(401);
                return;
            }
            getServletContext().log("staff access granted to " + STAFF.get(token));
        }
        chain.doFilter(request, response);
    }
}
