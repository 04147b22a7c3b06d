import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A strip across the window for something that is wrong. It is there only while it has a text.
Rectangle {
    id: banner

    default property alias actions: row.data
    property string glyph: isAlarm ? "exclamation-triangle-fill" : "file-earmark-text"
    property bool isAlarm: true
    property string text

    color: isAlarm ? Theme.errorSoft : Theme.accentSoft
    implicitHeight: row.implicitHeight + 12
    visible: text !== ""
    Accessible.name: text
    Accessible.role: Accessible.AlertMessage

    RowLayout {
        id: row

        spacing: 8
        width: parent.width - 28
        x: 16
        y: 6

        Icon {
            color: banner.isAlarm ? Theme.error : Theme.accent
            name: banner.glyph
        }
        Words {
            Layout.fillWidth: true
            color: Theme.text
            font: Theme.body
            text: banner.text
            wraps: true
        }
    }
}
