# Developers and analysts.
start a branch:
  by: [cmd, powershell]
  then:
    - run: git fetch origin --prune
      then: [{run: 'git-remote-https origin https://dev.azure.com/<org>/_git/<project>', then: [web: dev.azure.com]}]
    - git checkout -b <branch>
commit and push:
  by: [cmd, powershell]
  weight: 2
  then:
    - git add src/<solution>/<Models|Views|Services|Tests>
    - run: git commit -m "<issue> <Fix rounding of totals|Add paging|Tidy the export|Handle empty orders>"
      then: [file: '<repo>\.git\COMMIT_EDITMSG']
    - {run: git push -u origin <branch>, then: [web: dev.azure.com]}
read history:
  by: [cmd, powershell, editor]
  weight: 2
  then:
    - pick: 4
      then:
        - git log --oneline --since=<earlier>
        - git diff origin/main...<branch> --stat
        - git blame -L <##>,+20 src/<solution>/Startup.cs
        - git stash push -m "wip <issue>"
        - git tag -a v<release> -m "Release <release>"
clone a library:
  by: [cmd, powershell]
  then:
    - run: git clone https://github.com/<dotnet/samples|pallets/flask|microsoft/vscode-docs|psf/requests>.git <home>\source\ref<##>
      then: [web: github.com]
build with MSBuild:
  by: [cmd, powershell]
  then:
    - run: MSBuild <repo>\<solution>.sln /t:<Build|Rebuild> /p:Configuration=<Debug|Release> /v:minimal
      then:
        - run: csc /noconfig /nowarn:1701,1702 /target:library /out:obj\<solution>.Core.dll @"<repo>\obj\<solution>.Core.rsp"
          then:
            - cvtres /NOLOGO /READONLY /MACHINE:IX86 "/OUT:<temp>\RES<%%%%>.tmp" "<repo>\obj\CSC<%%%%%%%%%%%%%%%%>.TMP"
            - file: <repo>\obj\<solution>.Core.dll
test a .NET project:
  by: [powershell, editor]
  then:
    - {run: 'dotnet restore <repo>\<solution>.sln', then: [web: api.nuget.org]}
    - run: dotnet test <repo>\tests\<solution>.Tests.csproj --no-restore
      then:
        - pipe: \MSBuild<####>
        - file: <repo>\tests\TestResults\<user>_<host>_<stamp>.trx
install a service under development:
  by: [elevated_cmd, elevated_powershell]
  then:
    - run: InstallUtil <repo>\src\bin\Release\<org>.<solution>.Service.exe
      then:
        - file: <repo>\src\bin\Release\<org>.<solution>.Service.InstallLog
        - service: <org>.<solution>.Dev ~ "<repo>\src\bin\Release\<org>.<solution>.Service.exe"
    - sc query <org>.<solution>.Dev
set up a Python environment:
  by: [cmd, powershell]
  then:
    - {run: 'python -m venv <repo>\.venv', then: [file: '<repo>\.venv\pyvenv.cfg']}
    - {run: python -m pip install --upgrade <python_package>, then: [web: pypi.org]}
run Python tests:
  by: [cmd, editor]
  then:
    - run: python -m pytest <repo>\tests -k "<totals|export|paging|dates>" -q
      then: [file: '<repo>\.pytest_cache\v\cache\lastfailed']
preview documentation:
  by: [cmd, powershell]
  then:
    - run: python -m http.server <port> --bind 127.0.0.1 --directory <repo>\docs\_build\html
      then: [listen: <port>]
make a monthly report:
  by: [cmd, powershell]
  then:
    - run: python <home>\Documents\reports\sales_by_region.py --since <earlier> --customer <customer>
      then: [connect: '<app>.<dns> ~ 5432', file: '<home>\Documents\reports\<customer>_<date>.xlsx']
build a web front end:
  by: [cmd, editor]
  then:
    - {run: 'node "C:\Program Files\nodejs\node_modules\npm\bin\npm-cli.js" ci --prefix <repo>', then: [web: registry.npmjs.org]}
    - run: cmd /d /s /c vite build --mode <staging|production> --outDir dist\<release>
      then: ['node <repo>\node_modules\vite\bin\vite.js build --outDir dist\<release>']
package a Java service:
  by: [cmd]
  weight: 0
  then:
    - run: java -classpath <repo>\.mvn\wrapper\maven-wrapper.jar org.apache.maven.wrapper.MavenWrapperMain package
      then: [web: repo.maven.apache.org, file: '<repo>\target\<project>-<release>.jar']
    - keytool -list -keystore <repo>\config\truststore.p12
build a container:
  by: [powershell, cmd]
  then:
    - {run: 'docker build -t <app>.<dns>/<project>:<release> <repo>', then: [use_pipe: \docker_engine]}
    - {run: 'docker push <app>.<dns>/<project>:<release>', then: [connect: '<app>.<dns> ~ 443']}
watch a rollout:
  by: [powershell]
  then:
    - {run: kubectl rollout status deployment/<project> -n <staging|test>, then: [connect: '<app_ip> ~ 6443']}
    - kubectl logs <project>-<#####> --tail=<##>
query a test database:
  by: [cmd, powershell]
  then:
    - pick: 1
      then:
        - run: SQLCMD -S <app> -E -d <solution>_Test -Q "SELECT COUNT(*) FROM dbo.Orders WHERE Created > '<earlier>'"
          then: [connect: '<app> ~ 1433']
        - run: psql -h <app> -d <project> -f <repo>\migrations\0<###>_add_index.sql
          then: [connect: '<app> ~ 5432']
try an internal API:
  by: [cmd]
  then:
    - {run: 'curl -s http://<app_ip>:<port>/api/v1/orders/<#####>', then: [connect: '<app_ip> ~ <port>']}
    - {run: 'curl -I http://<app>.<dns>/health', then: [connect: '<app>.<dns> ~ 80']}
wait for a deployment:
  by: [powershell]
  weight: 5
  then:
    - repeat: 18
      seconds: 5
      then:
        - ps: Invoke-WebRequest -Uri http://<app_ip>/<project>/health -UseBasicParsing; Start-Sleep -Seconds 5
        - connect: <app_ip> ~ 80
log on to a build server:
  by: [powershell, cmd]
  then: [{run: '<ssh|putty> <user>@<app>.<dns>', then: [connect: '<app>.<dns> ~ 22']}]
open a project in the editor:
  by: [explorer.exe]
  then:
    - run: Code "<repo>"
      then:
        - web: update.code.visualstudio.com
        - git -C <repo> status -z -uall
check a download's hash:
  by: [cmd, powershell]
  then: ['certutil -hashfile <home>\Downloads\<project>-<release>.zip SHA256']
pack a release:
  by: [cmd, powershell]
  then:
    - run: <7z a|tar -a -cf> <repo>\artifacts\<project>-<release>.zip <repo>\dist
      then: [file: '<repo>\artifacts\<project>-<release>.zip']
find a busy port:
  by: [cmd]
  then:
    - NETSTAT -ano -p tcp
    - findstr :<port>
    - tasklist /fi "PID eq <####>"
set up a tool chain:
  by: [cmd]
  then:
    - where <python|node|git|dotnet|java>
    - run: setx <solution>_API_URL https://<app>.<dns>/api
      then: [set: 'HKU\<user_sid>\Environment\<solution>_API_URL ~ https://<app>.<dns>/api']
tidy a spreadsheet export:
  by: [powershell]
  weight: 2
  then:
    - ps: Import-Csv -Path '<folder>\<document>.csv' | Sort-Object -Property Customer | Export-Csv -Path '<folder>\<topic> sorted.csv' -NoTypeInformation
    - file: <folder>\<topic> sorted.csv
embed a logo in a template:
  by: [powershell]
  then:
    - ps: $logo = [Convert]::ToBase64String([IO.File]::ReadAllBytes('<repo>\assets\logo.png')); Set-Content -Path <repo>\templates\logo.txt -Value $logo
    - file: <repo>\templates\logo.txt
install a PowerShell module:
  by: [powershell]
  then:
    - ps: Install-Module -Name <Pester|PSScriptAnalyzer|ImportExcel|Az.Accounts|SqlServer> -Scope CurrentUser
    - web: www.powershellgallery.com
read the build server's status:
  by: [powershell]
  then:
    - ps: (New-Object -TypeName System.Net.WebClient).DownloadString('http://<app>.<dns>/job/<project>/lastBuild/api/json') | ConvertFrom-Json | Select-Object -Property result,duration
    - connect: <app>.<dns> ~ 80
bring a branch up to date:
  by: [cmd, powershell]
  weight: 7
  then:
    - git switch <branch>
    - {run: git pull --rebase origin release/<release>, then: [web: dev.azure.com]}
    - pick: 4
      then:
        - git show <%%%%%%%> --stat
        - git restore src/<solution>/appsettings.<Test|Staging>.json
        - dotnet build <repo>\<solution>.sln -p:Version=<release>
        - git cherry-pick <%%%%%%%>
    - {run: git push --force-with-lease origin <branch>, then: [web: dev.azure.com]}
check code before review:
  by: [cmd, powershell, editor]
  weight: 6
  then:
    - pick: 5
      then:
        - python -m black <repo>\src
        - python -m mypy <repo>\src\<api|jobs|models>
        - python -m pytest <repo>\tests\test_<orders|prices|export>.py --maxfail=<#>
        - node <repo>\node_modules\eslint\bin\eslint.js web\src
        - git grep -n "<issue>"
run a stack in containers:
  by: [powershell, cmd]
  weight: 3
  then:
    - {run: 'docker compose -f <repo>\compose.yaml up -d', then: [use_pipe: \docker_engine]}
    - docker logs --tail <###> <project>-web-1
    - docker exec <project>-db-1 pg_isready -t <##>
    - docker image rm <project>:<release>
