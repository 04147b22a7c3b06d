pragma ComponentBehavior: Bound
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

        onActivated: Editor.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: Editor.redo()
    }
    Shortcut {
        sequence: "Alt+Left"

        onActivated: Navigation.back()
    }
    Shortcut {
        sequence: "Alt+Right"

        onActivated: Navigation.forward()
    }
    Repeater {
        model: shortcuts.session.workspaces

        Item {
            id: entry

            required property Workspace modelData

            Shortcut {
                sequence: shortcuts.session.shortcutOf(entry.modelData)

                onActivated: shortcuts.session.workspace = entry.modelData
            }
        }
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
