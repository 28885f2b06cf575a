; The Windows installer. build_windows.py defines the names in capitals that are not defined here.
; It installs for one user, and never touches %LOCALAPPDATA%\wordsearch-studio.

Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib ; LZMA saves a quarter of the size, but takes minutes
Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define FILE_TYPE "WordSearchStudio.Puzzle"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\WordSearchStudio"
!define STILL_OPEN 3 ; an exit status; NSIS's own are 1 and 2

InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ThingsStay)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language LANGUAGE WELCOME THINGS_STAY CLOSE_IT
  !insertmacro MUI_LANGUAGE "${LANGUAGE}"
  LangString Welcome ${LANG_${LANGUAGE}} "${WELCOME}$\r$\n$\r$\n${THINGS_STAY}"
  LangString ThingsStay ${LANG_${LANGUAGE}} "${THINGS_STAY}"
  LangString CloseIt ${LANG_${LANGUAGE}} "${CLOSE_IT}"
!macroend
!insertmacro Language English \
  "This installs ${NAME} for you alone. It needs no administrator." \
  "Your puzzles, shapes and settings are kept." \
  "${NAME} is open. Save your work, close it, and try again."
!insertmacro Language Spanish \
  "${NAME} se instalará solo para su usuario. No hace falta un administrador." \
  "Sus sopas de letras, formas y ajustes se conservan." \
  "${NAME} está abierto. Guarde su trabajo, ciérrelo y vuelva a intentarlo."
!insertmacro Language French \
  "${NAME} sera installé pour vous uniquement, sans droits d’administrateur." \
  "Vos grilles, formes et réglages sont conservés." \
  "${NAME} est ouvert. Enregistrez votre travail, fermez-le, puis réessayez."
!insertmacro Language German \
  "${NAME} wird nur für Sie installiert. Administratorrechte sind nicht nötig." \
  "Ihre Rätsel, Formen und Einstellungen bleiben erhalten." \
  "${NAME} ist geöffnet. Speichern Sie, schließen Sie es und versuchen Sie es erneut."
!insertmacro Language PortugueseBR \
  "O ${NAME} será instalado só para você. Não é preciso um administrador." \
  "Seus caça-palavras, formas e configurações são mantidos." \
  "O ${NAME} está aberto. Salve seu trabalho, feche-o e tente de novo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See the Licences folder for the parts that it bundles"

; Windows lets nobody write to a running program. It is never ended for the teacher, who may have
; unsaved work.
!macro RequireClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STILL_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; file types have changed
!macroend

Section
  !insertmacro RequireClosed
  ; An older version's libraries must not be left among the new ones.
  ${If} ${FileExists} "${PROGRAM}"
  ${AndIf} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  ; Puzzles and packs are .json, so we join its "Open with" list and never become its default.
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegNone HKCU "${CLASSES}\${FILE_TYPE}" AllowSilentDefaultTakeOver ; it means the opposite
  WriteRegNone HKCU "${CLASSES}\.json\OpenWithProgids" "${FILE_TYPE}"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RequireClosed
  ; File by file, so that anything of the teacher's in these folders stays.
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"

  DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
