pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// Rarely used settings, made only once they are asked for. It opens by itself when one of its keys is sought.
Column {
    id: fold

    required property list<string> keys
    property string note
    property bool open: false
    property alias pointer: field.pointer
    required property string title

    spacing: 8
    width: parent?.width ?? 0

    FieldPresenter {
        id: field

        keys: fold.keys

        onSought: fold.open = true
    }
    Row {
        spacing: 6

        LinkButton {
            glyph: fold.open ? "chevron-down" : "chevron-right"
            ink: Theme.textSecondary
            objectName: "fold " + fold.title
            text: fold.title

            onClicked: fold.open = !fold.open
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: fold.note
        }
    }
    When {
        holds: fold.open

        Form {
            keys: fold.keys
            pointer: fold.pointer
        }
    }
}
