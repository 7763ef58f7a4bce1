# Tomcat with one application, run as `tomcat` and trimmed to start quickly.
# Java sources under WEB-INF/src are compiled during the set-up, and a JSP when it is first asked for.
needs:
  java: default-jre-headless
  /usr/share/tomcat10/bin/bootstrap.jar: tomcat10
  /usr/share/java/eclipse-jdt-core.jar: tomcat10
ports: [8080, 8081, 8180, 8888, 9080]
accounts: [tomcat]
settings:
  root: /srv/webapp
  java_options: ""
  # The form of a line of the access log.
  log_pattern: common
files:
  /opt/tomcat/conf/server.xml: |
    <Server port="-1">
      <Service name="Catalina">
        <!-- The port opens only once the application is ready. -->
        <Connector port="@{port}" bindOnInit="false" minSpareThreads="4" maxThreads="8"/>
        <Engine name="Catalina" defaultHost="localhost" backgroundProcessorDelay="-1">
          <Host name="localhost" autoDeploy="false" deployOnStartup="false">
            <Context path="" docBase="@{root}">
              <JarScanner scanClassPath="false" scanManifest="false"/>
            </Context>
            <Valve className="org.apache.catalina.valves.ErrorReportValve"
                   errorCode.0="/opt/tomcat/conf/error.html"/>
            <Valve className="org.apache.catalina.valves.AccessLogValve" pattern="@{log_pattern}"
                   directory="/var/log/tomcat" prefix="access" suffix=".log"
                   rotatable="false" buffered="false"/>
          </Host>
        </Engine>
      </Service>
    </Server>
  /opt/tomcat/conf/web.xml: |
    <web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0">
      <servlet>
        <servlet-name>default</servlet-name>
        <servlet-class>org.apache.catalina.servlets.DefaultServlet</servlet-class>
      </servlet>
      <servlet>
        <servlet-name>jsp</servlet-name>
        <servlet-class>org.apache.jasper.servlet.JspServlet</servlet-class>
        <init-param><param-name>development</param-name><param-value>false</param-value></init-param>
      </servlet>
      <servlet-mapping><servlet-name>default</servlet-name><url-pattern>/</url-pattern></servlet-mapping>
      <servlet-mapping><servlet-name>jsp</servlet-name><url-pattern>*.jsp</url-pattern></servlet-mapping>
      <welcome-file-list><welcome-file>index.html</welcome-file></welcome-file-list>
    </web-app>
  /opt/tomcat/conf/error.html: "<p>The request could not be served.</p>\n"
  /opt/tomcat/conf/catalina.properties: |
    common.loader="${catalina.home}/lib/*.jar"
    tomcat.util.scan.StandardJarScanFilter.jarsToSkip=*.jar
  /opt/tomcat/conf/logging.properties: |
    # Unlike the console's handler, this one has each thread write out its own line.
    handlers=java.util.logging.FileHandler
    java.util.logging.FileHandler.pattern=/var/log/tomcat/catalina.log
    java.util.logging.FileHandler.formatter=java.util.logging.SimpleFormatter
    java.util.logging.SimpleFormatter.format=%1$tF %1$tT %4$s %5$s%n
  /opt/tomcat/conf/jvm.options: |
    -Xmx96m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -XX:-UseContainerSupport
    -Dfile.encoding=UTF-8 -Djava.security.egd=file:/dev/urandom
    -Djava.net.preferIPv4Stack=true -Dhttp.keepAlive=false
    # Programs start directly, with no helper program in between.
    -Djdk.lang.Process.launchMechanism=VFORK
setup: |
  mkdir -p /var/log/tomcat /opt/tomcat/work /opt/tomcat/temp /opt/tomcat/webapps @{root}
  chown -R tomcat: /var/log/tomcat /opt/tomcat
  if [ -d @{root}/WEB-INF/src ]; then
    java @/opt/tomcat/conf/jvm.options -cp /usr/share/java/eclipse-jdt-core.jar \
      org.eclipse.jdt.internal.compiler.batch.Main -17 -nowarn -proc:none \
      -cp /usr/share/tomcat10/lib/servlet-api.jar -d @{root}/WEB-INF/classes @{root}/WEB-INF/src
  fi
start: >-
  cd /opt/tomcat && HOME=/home/tomcat exec setpriv --reuid=tomcat --regid=tomcat --clear-groups
  java @conf/jvm.options @{java_options}
  -Dcatalina.home=/usr/share/tomcat10 -Dcatalina.base=/opt/tomcat -Djava.io.tmpdir=/opt/tomcat/temp
  -Djava.util.logging.config.file=conf/logging.properties
  -Dorg.apache.tomcat.util.modeler.disable=true
  -cp /usr/share/tomcat10/bin/bootstrap.jar:/usr/share/tomcat10/bin/tomcat-juli.jar
  org.apache.catalina.startup.Bootstrap start
housekeeping: ["/opt/tomcat/*", "@{root}/WEB-INF/*", "@{root}/META-INF/*"]
