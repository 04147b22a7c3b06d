import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Shows what Prompt tells or asks.
Sheet {
    id: sheet

    property string first
    property string message
    property string second

    function answer(which: int): void {
        close();
        Prompt.answer(which);
    }

    title: ""

    buttons: [
        PushButton {
            objectName: "decline"
            outlined: true
            text: sheet.second
            visible: sheet.second !== ""

            onClicked: sheet.answer(1)
        },
        PushButton {
            id: dismiss

            objectName: "dismiss"
            outlined: sheet.first !== ""
            primary: sheet.first === ""
            text: sheet.first === "" ? qsTr("OK") : qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            objectName: "confirm"
            primary: true
            text: sheet.first
            visible: sheet.first !== ""

            onClicked: sheet.answer(0)
        }
    ]

    Connections {
        function onAsked(title: string, message: string, first: string, second: string): void {
            sheet.title = title;
            sheet.message = message;
            sheet.first = first;
            sheet.second = second;
            sheet.open();
            dismiss.forceActiveFocus(Qt.TabFocusReason);
        }

        target: Prompt
    }
    // A question is about the world that was open. A message may be about the new one.
    Connections {
        function onOpened(): void {
            if (sheet.first !== "")
                sheet.close();
        }

        target: Editor
    }
    Words {
        Layout.fillWidth: true
        font: Theme.body
        lineHeight: 1.2
        objectName: "message"
        text: sheet.message
        wraps: true
    }
}
