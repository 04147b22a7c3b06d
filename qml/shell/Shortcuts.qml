import QtQuick
import Dramaturg.App

// The keys that work all over the window, apart from the transport's.
Item {
    id: shortcuts

    required property Session session

    signal helpRequested
    signal quitRequested
    signal settingsRequested

    Shortcut {
        sequence: "Ctrl+O"

        onActivated: shortcuts.session.chooseFileToOpen()
    }
    Shortcut {
        enabled: shortcuts.session.playback.ready
        sequence: "Ctrl+E"

        onActivated: shortcuts.session.chooseFileToExport()
    }
    Shortcut {
        sequence: "F5"

        onActivated: shortcuts.session.reload()
    }
    Shortcut {
        sequence: "Ctrl+W"

        onActivated: shortcuts.session.close()
    }
    Shortcut {
        sequence: "Ctrl+Q"

        onActivated: shortcuts.quitRequested()
    }
    Shortcut {
        sequence: "F1"

        onActivated: shortcuts.helpRequested()
    }
    Shortcut {
        sequence: "Ctrl+,"

        onActivated: shortcuts.settingsRequested()
    }
}
