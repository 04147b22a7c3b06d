import QtQuick
import Dramaturg
import Dramaturg.App

Rectangle {
    property alias text: number.text

    color: Theme.accent
    implicitHeight: 18
    implicitWidth: Math.max(18, number.width + 8)
    radius: 4

    Words {
        id: number

        anchors.centerIn: parent
        color: Theme.textOnAccent
        font: Theme.captionTitle
    }
}
