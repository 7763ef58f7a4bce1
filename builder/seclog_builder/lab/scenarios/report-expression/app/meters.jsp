<%@ page session="false" contentType="text/plain" trimDirectiveWhitespaces="true"
         import="java.net.URL, java.nio.file.*" %>
<%!
static String run(String... command) throws Exception {
    Process process = new ProcessBuilder(command).start();
    String output = new String(process.getInputStream().readAllBytes());
    process.waitFor();
    return output;
}
%>
<%
String site = request.getParameter("site"), task = request.getParameter("task");
if (site == null || task == null || !site.matches("[a-z]+")) {
    response.sendError(400);
    return;
}
String readings = "@{data}/meters/" + site + ".csv";
application.log("meter task for " + site);
switch (task) {
    case "poll":
        // A meter needs a moment to settle before it is read.
        run("sleep", "0.01");
        out.print("polled\n");
        break;
    case "peak":
        out.print(run("sh", "-c", "sort -t, -k2 -nr " + readings));
        break;
    case "contact":
        out.print(run("id", "@{manager}"));
        break;
    case "submit":
        run("curl", "-so", "/dev/null", "--data-binary", "@" + readings, "@{supplier.http.url}/readings/" + site);
        out.print("submitted\n");
        break;
    case "tariff":
        try (var stream = new URL("@{supplier.http.url}/tariff.txt").openStream()) {
            out.print(new String(stream.readAllBytes()));
        }
        break;
    case "settings":
        out.print(Files.readString(Path.of("@{data}/display.properties")));
        break;
    case "remark":
        Files.writeString(Path.of("@{data}/remarks", site + ".txt"), request.getParameter("text") + "\n",
            StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        out.print("noted\n");
        break;
    default:
        response.sendError(400);
}
%>
