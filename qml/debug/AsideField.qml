import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A script about the running story, typed or picked from menus, and what is wrong with it.
ColumnLayout {
    id: aside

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

        playback: aside.playback

        onPicked: script => {
            field.text = script;
            aside.submitted(script);
        }
    }
    RowLayout {
        spacing: 6

        PushButton {
            id: button

            glyph: "plus"
            implicitHeight: 26
            objectName: aside.objectName + " pick"
            outlined: true
            text: aside.pickText

            onClicked: picker.offer(aside.kind, button)
        }
        Field {
            id: field

            Layout.fillWidth: true
            font: Theme.script
            objectName: aside.objectName + " field"
            Accessible.description: aside.error
            Accessible.name: placeholderText

            onAccepted: {
                if (text.trim() !== "")
                    aside.submitted(text);
            }
            onTextEdited: aside.error = ""
        }
    }
    Words {
        Layout.fillWidth: true
        color: Theme.error
        objectName: aside.objectName + " error"
        text: aside.error
        visible: text !== ""
        wraps: true
    }
}
