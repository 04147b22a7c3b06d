import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Shows a choice, and asks for the list of others when it is pressed.
Pressable {
    id: chooser

    property bool accented: false
    property bool faint: false

    fill: accented ? Theme.accentSoft : Theme.panel
    implicitHeight: 26
    implicitWidth: Math.min(implicitContentWidth + leftPadding + rightPadding, 260)
    leftPadding: 9
    outline: accented ? "transparent" : Theme.line
    rightPadding: 8
    Accessible.role: Accessible.ComboBox

    contentItem: RowLayout {
        spacing: 8

        Words {
            Layout.fillWidth: true
            color: chooser.accented ? Theme.accent : chooser.faint ? Theme.textMuted : Theme.text
            text: chooser.text
            visible: text !== ""
        }
        Icon {
            color: chooser.accented ? Theme.accent : Theme.textMuted
            implicitWidth: chooser.text === "" ? 12 : 10
            name: chooser.text === "" ? "clock" : "chevron-down"
        }
    }
}
