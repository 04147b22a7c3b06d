import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A problem under the field at fault, with its fix.
Rectangle {
    id: line

    required property trouble trouble

    signal fixRequested

    color: trouble.isError ? Theme.errorSoft : Theme.raised
    implicitHeight: Math.max(30, row.implicitHeight + 8)
    radius: 6
    visible: trouble.message !== ""
    Accessible.name: trouble.message
    Accessible.role: Accessible.AlertMessage

    RowLayout {
        id: row

        anchors.verticalCenter: parent.verticalCenter
        spacing: 8
        width: parent.width - 12
        x: 8

        SeverityMark {
            severity: line.trouble.isError ? 2 : 1
        }
        Words {
            Layout.fillWidth: true
            color: line.trouble.isError ? Theme.error : Theme.warning
            objectName: "trouble"
            text: line.trouble.message
            wraps: true
        }
        PushButton {
            Layout.maximumWidth: line.width * 0.5
            clip: true
            fill: Theme.panel
            font: Theme.row
            glyph: "magic"
            implicitHeight: 24
            objectName: "fix"
            outlined: true
            text: line.trouble.fixLabel
            tip: qsTr("In a script, Alt+Enter does this too")
            visible: line.trouble.fixLabel !== ""

            onClicked: line.fixRequested()
        }
    }
}
