pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// One line: where it stands, its words, and how it reads.
Column {
    id: entry

    required property string advice
    required property int index
    required property bool isEditable
    required property bool isSpelt
    required property bool isUnreached
    required property string lineId
    required property string place
    required property string previous
    required property string problem
    readonly property real room: width - 36
    required property string sample
    required property string speaker
    required property string translation
    required property string words

    // By the keyboard.
    signal entered

    function noteFocus(box: TextBox): void {
        if (!box.activeFocus)
            LineList.finishTyping();
        else if (box.focusReason === Qt.TabFocusReason || box.focusReason === Qt.BacktabFocusReason)
            entered();
    }

    bottomPadding: 6
    leftPadding: 16
    objectName: "line " + lineId
    spacing: 3
    topPadding: 6

    Row {
        spacing: 8

        Pressable {
            focusPolicy: Qt.NoFocus
            objectName: "visit " + entry.lineId
            text: entry.place
            tip: `${entry.lineId}\n${entry.advice}`.trim()
            width: Math.min(implicitWidth, entry.room - 200)

            contentItem: Words {
                color: Theme.accent
                font: Theme.caption
                text: entry.place
            }

            onClicked: LineList.visit(entry.index)
        }
        Words {
            font: Theme.caption
            text: qsTr("said by %1").arg(entry.speaker)
            visible: entry.speaker !== ""
        }
        Words {
            color: Theme.warning
            font: Theme.caption
            text: qsTr("never reached")
            visible: entry.isUnreached
        }
    }
    TextBox {
        id: source

        activeFocusOnTab: entry.isEditable && LineList.language === "" || activeFocus
        color: readOnly ? Theme.textMuted : Theme.text
        isSpelt: entry.isSpelt
        objectName: "words " + entry.lineId
        outline: readOnly || LineList.language !== "" && !activeFocus ? Theme.panel : Theme.line
        readOnly: !entry.isEditable
        stored: entry.words
        width: entry.room
        Accessible.name: entry.place

        Keys.onReturnPressed: event => event.accepted = !(event.modifiers & Qt.ShiftModifier)
        onActiveFocusChanged: entry.noteFocus(source)
        onTyped: text => LineList.type(entry.index, text)
    }
    When {
        holds: LineList.language !== ""

        TextBox {
            id: translated

            isSpelt: entry.isSpelt
            language: LineList.language
            objectName: "translation " + entry.lineId
            placeholderText: entry.advice === "" ? qsTr("Not translated") : qsTr("Not translated. %1").arg(entry.advice)
            stored: entry.translation
            width: entry.room
            Accessible.name: qsTr("Translation of %1").arg(entry.place)

            Keys.onReturnPressed: event => event.accepted = !(event.modifiers & Qt.ShiftModifier)
            onActiveFocusChanged: entry.noteFocus(translated)
            onTyped: text => LineList.typeTranslation(entry.index, text)
        }
    }
    When {
        holds: entry.previous !== ""

        Row {
            Words {
                color: Theme.warning
                font: Theme.caption
                leftPadding: 8
                text: qsTr("Stale. It translates: %1").arg(entry.previous)
                topPadding: 4
                width: entry.room - confirm.width
                wraps: true
            }
            LinkButton {
                id: confirm

                glyph: "check2"
                objectName: "confirm " + entry.lineId
                text: qsTr("Still right")

                onClicked: LineList.confirm(entry.index)
            }
        }
    }
    Words {
        color: entry.problem === "" ? Theme.textMuted : Theme.error
        font: Theme.caption
        leftPadding: 8
        objectName: "sample " + entry.lineId
        text: entry.problem === "" ? entry.sample : entry.problem
        visible: text !== ""
        width: entry.room
        wraps: true
    }
}
