pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One wording: its words, and on asking when it is used.
Column {
    id: entry

    // Whether it is one of several.
    required property bool canGo
    required property string detailsPointer
    required property bool hasDetails
    required property int index
    required property string lineId
    property bool open: false
    property string placeholder
    required property string textPointer

    signal openWanted
    signal removeWanted

    spacing: 4

    FieldPresenter {
        id: words

        pointer: entry.textPointer

        onSought: focusing.start()
    }
    Timer {
        id: focusing

        interval: 0

        onTriggered: {
            field.forceActiveFocus();
            field.cursorPosition = field.length;
        }
    }
    Row {
        ScriptField {
            id: field

            font: Theme.prose
            isTemplate: true
            objectName: entry.textPointer
            placeholderText: entry.placeholder
            pointer: entry.textPointer
            stored: words.text
            trouble: words.trouble
            width: entry.width - 60
            Accessible.name: qsTr("A wording")

            onFixRequested: words.fix()
            onTyped: typed => words.type(typed)
        }
        PushButton {
            glyph: "sliders"
            iconOnly: true
            objectName: "use " + entry.textPointer
            text: qsTr("Say when this wording is used")
            enabled: words.text !== "" && !entry.hasDetails
            opacity: enabled ? 1 : 0

            onClicked: {
                entry.openWanted();
                entry.open = !entry.open;
            }
        }
        PushButton {
            glyph: "x"
            iconOnly: true
            objectName: "remove " + entry.textPointer
            text: qsTr("Remove this wording")
            visible: entry.canGo

            onClicked: entry.removeWanted()
        }
    }
    TroubleLine {
        trouble: words.trouble
        width: entry.width

        onFixRequested: words.fix()
    }
    When {
        holds: entry.detailsPointer !== "" && (entry.open || entry.hasDetails)

        WordingUse {
            lineId: entry.lineId
            pointer: entry.detailsPointer
            width: entry.width - 60
        }
    }
}
