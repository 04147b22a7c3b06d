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
        sequence: "F6"

        onActivated: Keyboard.goToPane(1)
    }
    Shortcut {
        sequence: "Shift+F6"

        onActivated: Keyboard.goToPane(-1)
    }
    Shortcut {
        sequence: "Ctrl+N"

        onActivated: shortcuts.session.startNew()
    }
    Shortcut {
        sequence: "Ctrl+S"

        onActivated: shortcuts.session.save()
    }
    Shortcut {
        sequence: "Ctrl+Shift+S"

        onActivated: shortcuts.session.saveAs()
    }
    Shortcut {
        sequence: "Ctrl+K"

        onActivated: shortcuts.session.offerAnything()
    }
    Shortcut {
        sequence: "Ctrl+Z"

        onActivated: Workshop.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: Workshop.redo()
    }
    Shortcut {
        sequence: "Alt+Left"

        onActivated: Workshop.navigation.back()
    }
    Shortcut {
        sequence: "Alt+Right"

        onActivated: Workshop.navigation.forward()
    }
    Shortcut {
        sequence: "Ctrl+1"

        onActivated: shortcuts.session.workspace = Session.Build
    }
    Shortcut {
        sequence: "Ctrl+2"

        onActivated: shortcuts.session.workspace = Session.Run
    }
    Shortcut {
        sequence: "Ctrl+3"

        onActivated: shortcuts.session.workspace = Session.Sift
    }
    Shortcut {
        sequence: "Ctrl+4"

        onActivated: shortcuts.session.workspace = Session.Rehearse
    }
    Shortcut {
        sequence: "Ctrl+5"

        onActivated: shortcuts.session.workspace = Session.Storyboard
    }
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
