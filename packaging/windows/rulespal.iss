; Inno Setup 6.3 or newer. packaging/build.py compiles this and passes Version. It has not been run on Windows.
; Saves lie in the user's own folders, which the uninstaller does not touch.

[Setup]
AppId=org.rulespal.RulesPal
AppName=RulesPal
AppVersion={#Version}
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
DefaultDirName={autopf}\RulesPal
DisableProgramGroupPage=yes
; Windows 10 version 1809, the oldest that Qt 6 supports.
MinVersion=10.0.17763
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

[Registry]
Root: HKA; Subkey: "Software\Classes\.rulespal"; ValueType: string; ValueData: "RulesPal.File"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\RulesPal.File"; ValueType: string; ValueData: "RulesPal"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\RulesPal.File\DefaultIcon"; ValueType: string; ValueData: "{app}\rulespal-gui.exe,0"
Root: HKA; Subkey: "Software\Classes\RulesPal.File\shell\open\command"; ValueType: string; ValueData: """{app}\rulespal-gui.exe"" open ""%1"""
; Offered under Open with, and never made the default.
Root: HKA; Subkey: "Software\Classes\.pdf\OpenWithProgids"; ValueType: string; ValueName: "RulesPal.File"; Flags: uninsdeletevalue

[Run]
Filename: "{app}\rulespal-gui.exe"; Description: "{cm:LaunchProgram,RulesPal}"; Flags: nowait postinstall skipifsilent
