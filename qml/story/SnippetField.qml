import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A script about the running story, typed or picked from menus, and what is wrong with it.
ColumnLayout {
    id: snippet

    property string error
    property int kind: ScriptPicker.Value
    property string pickText: qsTr("Pick")
    property alias placeholder: field.placeholderText
    required property Playback playback
    property alias text: field.text

    signal submitted(script: string)

    function finish(problem: string): void {
        error = problem;
        if (problem === "")
            field.clear();
    }
    function takeFocus(): void {
        field.forceActiveFocus();
    }

    spacing: 4

    ScriptPicker {
        id: picker

        playback: snippet.playback

        onPicked: script => {
            field.text = script;
            snippet.submitted(script);
        }
    }
    RowLayout {
        spacing: 6

        PushButton {
            id: button

            glyph: "plus"
            implicitHeight: 26
            objectName: snippet.objectName + " pick"
            outlined: true
            text: snippet.pickText

            onClicked: picker.offer(snippet.kind, button)
        }
        Field {
            id: field

            Layout.fillWidth: true
            font: Theme.script
            objectName: snippet.objectName + " field"
            Accessible.description: snippet.error
            Accessible.name: placeholderText

            onAccepted: {
                if (text.trim() !== "")
                    snippet.submitted(text);
            }
            onTextEdited: snippet.error = ""
        }
    }
    Words {
        Layout.fillWidth: true
        color: Theme.error
        objectName: snippet.objectName + " error"
        text: snippet.error
        visible: text !== ""
        wraps: true
    }
}
