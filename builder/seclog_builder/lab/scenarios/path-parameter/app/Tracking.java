import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.io.IOException;
import java.nio.file.*;

@WebServlet("/@{open}/track")
public class Tracking extends HttpServlet {
    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        long parcel = Long.parseLong(request.getParameter("parcel"));
        String hours = Files.readString(Path.of("@{data}/sites/hours.txt"));
        response.getWriter().print("parcel " + parcel + " is in box " + (parcel % 40 + 1) + "\n" + hours);
    }
}
