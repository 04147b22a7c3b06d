import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Sheet {
    id: sheet

    component Key: RowLayout {
        id: key

        required property string does
        required property string keys

        Words {
            Layout.preferredWidth: 190
            color: Theme.text
            font: Theme.rowTitle
            text: key.keys
        }
        Words {
            Layout.fillWidth: true
            text: key.does
        }
    }

    title: qsTr("Help and shortcuts")
    width: 620

    buttons: PushButton {
        focus: true
        primary: true
        text: qsTr("Close")

        onClicked: sheet.close()
    }

    Words {
        Layout.fillWidth: true
        bottomPadding: 8
        font: Theme.body
        lineHeight: 1.2
        text: qsTr("Each minute, every actor takes a turn. They perform the first of their plans that can be performed, or else follow an urge. Those who witness the event react, and their reactions are new plans. The Action Cycle on the left shows each of these decisions. Click an event anywhere, and the pane on the right says why it happened.")
        wraps: true
    }
    Key {
        does: qsTr("Build; Run; Sift; Rehearse; Storyboard; go to any definition or command")
        keys: qsTr("Ctrl+1 to 5; Ctrl+K")
    }
    Key {
        does: qsTr("Undo; redo; save")
        keys: qsTr("Ctrl+Z; Ctrl+Shift+Z; Ctrl+S")
    }
    Key {
        does: qsTr("Search the world; duplicate; back and forward")
        keys: qsTr("Ctrl+F; Ctrl+D; Alt+arrows")
    }
    Key {
        does: qsTr("In Run: play or pause")
        keys: qsTr("Space")
    }
    Key {
        does: qsTr("On by a step, a turn or a minute; back a step")
        keys: qsTr("S, T, M; B")
    }
    Key {
        does: qsTr("Playing the protagonist: take a choice")
        keys: qsTr("1 to 9")
    }
    Key {
        does: qsTr("Restart; read the file again")
        keys: qsTr("Ctrl+R; F5")
    }
    Key {
        does: qsTr("Open; export the scenario; close")
        keys: qsTr("Ctrl+O; Ctrl+E; Ctrl+W")
    }
    Key {
        does: qsTr("Select an event in the story or the timeline")
        keys: qsTr("Click, or arrow keys")
    }
    Key {
        does: qsTr("Move the playhead to that event")
        keys: qsTr("Double-click, or Enter")
    }
    Key {
        does: qsTr("Pan the map or the timeline; on the ruler, move the playhead")
        keys: qsTr("Drag")
    }
    Key {
        does: qsTr("Zoom the map or the timeline; fit it")
        keys: qsTr("Ctrl+wheel, or + and −; 0")
    }
}
