; Inno Setup 6. packaging/build.py compiles this and passes Version. It has not been run on Windows.
; Saves lie in the user's own folders, which the uninstaller does not touch.

[Setup]
AppId=org.rulespal.RulesPal
AppName=RulesPal
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
DefaultDirName={autopf}\RulesPal
DisableProgramGroupPage=yes
OutputDir=..\..\dist
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
SetupIconFile=..\..\build\icons\rulespal.ico
SolidCompression=yes
UninstallDisplayIcon={app}\rulespal-gui.exe
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[InstallDelete]
; An upgrade must not keep libraries of the version before.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\..\dist\rulespal\*"; DestDir: "{app}"; Flags: ignoreversion recursesubdirs

[Icons]
Name: "{autoprograms}\RulesPal"; Filename: "{app}\rulespal-gui.exe"

[Run]
Filename: "{app}\rulespal-gui.exe"; Description: "{cm:LaunchProgram,RulesPal}"; Flags: nowait postinstall skipifsilent
