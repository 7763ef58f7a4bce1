import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.concurrent.atomic.AtomicInteger;
import javax.xml.parsers.*;
import org.w3c.dom.*;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

@WebServlet("/@{api}/*")
public class Invoices extends HttpServlet {
    private static final Path DATA = Path.of("@{data}");
    private final AtomicInteger filed = new AtomicInteger(@{number(2000, 7000)});

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        byte[] body = request.getInputStream().readAllBytes();
        Document invoice;
        try {
            invoice = parse(body);
        } catch (IOException | SAXException | ParserConfigurationException error) {
            log("invoice rejected: not readable");
            response.setStatus(422);
            response.getWriter().print("<rejected/>\n");
            return;
        }
        String extra = "", vat = field(invoice, "vat");
        if (vat.matches("[A-Z]{2}[0-9]+")) {
            try (InputStream record = new URL("@{registry.http.url}/vat/" + vat).openStream()) {
                extra = "<trader>" + new String(record.readAllBytes()) + "</trader>";
            }
        }
        if ("/file".equals(request.getPathInfo())) {
            Files.write(DATA.resolve("inbox/" + filed.incrementAndGet() + ".xml"), body);
        }
        log("invoice accepted: " + body.length + " bytes");
        String reference = field(invoice, "@{echoed}").replace("&", "&amp;").replace("<", "&lt;");
        response.getWriter().print("<accepted><@{echoed}>" + reference + "</@{echoed}>" + extra + "</accepted>\n");
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        PrintWriter out = response.getWriter();
        switch (String.valueOf(request.getPathInfo())) {
            case "/templates" -> out.println(String.join("\n", DATA.resolve("templates").toFile().list()));
            case "/public-key" -> out.print(Files.readString(DATA.resolve("signing.pub")));
            case "/cost-centres" -> out.print(Files.readString(DATA.resolve("cost-centres")));
            case "/refresh-codes" -> {
                String query = "?subscriber=@{organisation}-@{hex(10)}";
                new URL("@{registry.http.url}/codes.ent" + query).openStream().close();
                response.setStatus(204);
            }
            default -> response.sendError(404);
        }
    }

    private static Document parse(byte[] body) throws IOException, SAXException, ParserConfigurationException {
        DocumentBuilder builder = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
        builder.setErrorHandler(new DefaultHandler());
        builder.setEntityResolver((publicId, systemId) -> {
            if (systemId.startsWith("file:") && systemId.endsWith("/invoice.dtd")) {
                return new InputSource(new StringReader(Files.readString(DATA.resolve("invoice.dtd"))));
            }
@[ if weak ]
            return null;
@[ else ]
            return new InputSource(new StringReader(""));
@[ endif ]
        });
        return builder.parse(new ByteArrayInputStream(body));
    }

    private static String field(Document invoice, String name) {
        Node node = invoice.getElementsByTagName(name).item(0);
        return node == null ? "" : node.getTextContent();
    }
}
