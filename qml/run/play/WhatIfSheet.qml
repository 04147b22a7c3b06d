import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Sheet {
    id: sheet

    required property BranchModel branches
    property string error
    property int minute
    required property Playback playback

    function submit(): void {
        error = branches.whatIf(minute, script.text);
        if (error === "")
            close();
    }

    title: qsTr("What if…")
    width: 560

    buttons: [
        PushButton {
            outlined: true
            text: qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            objectName: "tryIt"
            primary: true
            text: qsTr("Try it")

            onClicked: sheet.submit()
        }
    ]

    onAboutToShow: {
        playback.pause();
        minute = playback.minute;
        error = "";
        script.clear();
    }

    Item {
        ScriptPicker {
            id: picker

            playback: sheet.playback

            onPicked: text => {
                script.text = script.text.trim() === "" ? text : script.text + "; " + text;
                sheet.error = "";
                script.forceActiveFocus();
            }
        }
    }
    Words {
        Layout.fillWidth: true
        font: Theme.body
        text: qsTr("The story as it stands is kept, and the two are shown side by side.")
        wraps: true
    }
    RowLayout {
        spacing: 8

        Words {
            font: Theme.body
            text: qsTr("At the start of minute")
        }
        NumberField {
            objectName: "whatIfMinute"
            stored: sheet.minute
            Accessible.name: qsTr("Minute")

            onTaken: number => sheet.minute = Number(number)
        }
        PushButton {
            id: value

            focus: true
            objectName: "forceValue"
            outlined: true
            text: qsTr("Force a value…")

            onClicked: picker.offer(ScriptPicker.Change, value)
        }
        PushButton {
            id: plan

            objectName: "forcePlan"
            outlined: true
            text: qsTr("Force a plan…")

            onClicked: picker.offer(ScriptPicker.Plan, plan)
        }
    }
    Field {
        id: script

        Layout.fillWidth: true
        font: Theme.script
        implicitHeight: 30
        objectName: "whatIfScript"
        placeholderText: qsTr("or type any effects")
        Accessible.name: qsTr("What is forced")

        onAccepted: sheet.submit()
        onTextEdited: sheet.error = ""
    }
    Words {
        Layout.fillWidth: true
        color: Theme.error
        objectName: "whatIfError"
        text: sheet.error
        visible: text !== ""
        wraps: true
    }
}
