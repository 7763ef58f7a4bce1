<%@ page session="false" contentType="text/plain" trimDirectiveWhitespaces="true"
         import="java.nio.file.*, java.util.*, jakarta.el.*" %>
<%
String site = request.getParameter("site"), heading = request.getParameter("@{field}");
if (site == null || !site.matches("[a-z]+")) {
    response.sendError(400);
    return;
}
try {
    List<String> readings = Files.readAllLines(Path.of("@{data}/meters", site + ".csv"));
    Map<String, String> fields = Map.of("site", site, "unit", "kWh", "owner", "@{manager}");
@[ if weak ]
    ELManager manager = new ELManager();
    fields.forEach(manager::defineBean);
    ELContext context = manager.getELContext();
    heading = ELManager.getExpressionFactory()
        .createValueExpression(context, heading, String.class).getValue(context).toString();
@[ else ]
    for (String name : fields.keySet()) {
        heading = heading.replace("${" + name + "}", fields.get(name));
    }
    heading = heading.replaceAll("\\$\\{.*\\}", "");
@[ endif ]
    application.log("report rendered for " + site);
    out.print(heading + "\n" + readings.size() + " readings\n");
} catch (Exception error) {
    application.log("report failed for " + site);
    response.sendError(500);
}
%>
