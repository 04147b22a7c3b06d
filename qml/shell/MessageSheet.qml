import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Tells of something that went wrong or, with an `action`, asks before doing it.
Sheet {
    id: sheet

    property string action
    property string message

    signal confirmed

    buttons: [
        PushButton {
            focus: true
            objectName: "dismiss"
            outlined: sheet.action !== ""
            primary: sheet.action === ""
            text: sheet.action === "" ? qsTr("OK") : qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            objectName: "confirm"
            primary: true
            text: sheet.action
            visible: sheet.action !== ""

            onClicked: {
                sheet.close();
                sheet.confirmed();
            }
        }
    ]

    Words {
        Layout.fillWidth: true
        font: Theme.body
        lineHeight: 1.2
        objectName: "message"
        text: sheet.message
        wraps: true
    }
}
