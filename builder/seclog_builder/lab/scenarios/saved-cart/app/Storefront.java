package shop;

import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.beans.XMLDecoder;
import java.io.*;
import java.net.Socket;
import java.util.UUID;
import java.util.regex.*;

@WebServlet("/@{basket}/*")
public class Storefront extends HttpServlet {
    private static final Pattern ITEM = Pattern.compile("<void method=\"add\"><string>([^<]*)</string>");

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        try {
            String answer = answer(request);
            response.getWriter().println(answer);
        } catch (Exception error) {
            log("basket request failed");
            response.sendError(500);
        }
    }

    private String answer(HttpServletRequest request) throws Exception {
        String step = request.getPathInfo().substring(1);
        Shell shell = new Shell();
        switch (step) {
            case "@{restore}":
                return restore(request.getInputStream().readAllBytes()).toString();
            case "keep":
                byte[] saved = request.getInputStream().readAllBytes();
                String name = UUID.randomUUID().toString().substring(0, 8);
                new TextFile("@{data}/carts/" + name + ".xml").write(new String(saved));
                return "kept as " + name;
            case "stock":
                shell.exec("grep " + product(request) + " @{data}/stock.tsv");
                return shell.toString();
            case "photo":
                shell.exec("curl -so @{data}/photos/" + product(request) + ".svg @{carrier.http.url}/photo.svg");
                return "photo refreshed";
            case "quote":
                shell.exec("curl -sd @@{data}/parcel.txt @{carrier.http.url}/quote/" + product(request));
                return "delivery " + shell;
            case "care":
                TextFile leaflet = new TextFile("@{data}/care/" + product(request) + ".txt");
                leaflet.read();
                return leaflet.toString();
            case "pickup":
                new Socket("@{carrier.address}", @{carrier.http.port}).close();
                return "pick-up point is online";
            default:
                throw new IllegalArgumentException(step);
        }
    }

    private Object restore(byte[] saved) {
        log("restoring a saved cart of " + saved.length + " bytes");
@[ if weak ]
        try (XMLDecoder decoder = new XMLDecoder(new ByteArrayInputStream(saved), null, error -> {})) {
            return decoder.readObject();
        }
@[ else ]
        Cart cart = new Cart();
        for (Matcher item = ITEM.matcher(new String(saved)); item.find(); ) {
            cart.add(item.group(1));
        }
        return cart;
@[ endif ]
    }

    private static String product(HttpServletRequest request) {
        String code = request.getParameter("sku");
        if (!code.matches("[a-z]+-[0-9]+")) {
            throw new IllegalArgumentException(code);
        }
        return code;
    }
}
