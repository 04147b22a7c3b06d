import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// An option or urge that was weighed, with its score as a bar.
Column {
    id: choice

    required property bool chosen
    required property string label
    required property string obstacle
    required property bool open
    required property bool opens
    required property real reach
    required property string score
    required property real zero

    signal toggled

    objectName: "choice"
    Accessible.name: `${label} ${score} ${chosen ? qsTr("chosen") : obstacle}`
    Accessible.role: Accessible.ListItem

    RowLayout {
        spacing: 6
        width: choice.width

        PushButton {
            Layout.leftMargin: -6
            Layout.rightMargin: -6
            enabled: choice.opens
            glyph: !choice.opens ? "" : choice.open ? "chevron-down" : "chevron-right"
            horizontalPadding: 3
            iconOnly: true
            implicitHeight: 20
            implicitWidth: 20
            objectName: "open " + choice.label
            text: qsTr("How this score came about")

            onClicked: choice.toggled()
        }

        Words {
            Layout.fillWidth: true
            Layout.minimumHeight: 20
            color: choice.chosen ? Theme.text : Theme.textSecondary
            font: choice.chosen ? Theme.rowTitle : Theme.row
            text: choice.label
            verticalAlignment: Text.AlignVCenter
            wraps: true
        }
        Icon {
            color: Theme.accent
            name: "check2"
            visible: choice.chosen
        }
        Rectangle {
            id: track

            color: Theme.line
            implicitHeight: 6
            implicitWidth: choice.width * 0.3
            radius: 2
            visible: choice.score !== ""

            Rectangle {
                color: choice.chosen ? Theme.accent : Theme.edge
                height: 6
                radius: 2
                width: Math.abs(choice.reach - choice.zero) * track.width
                x: Math.min(choice.reach, choice.zero) * track.width
            }
            Rectangle {
                color: Theme.edge
                height: 12
                width: 1
                x: choice.zero * track.width
                y: -3
            }
        }
        Words {
            Layout.minimumWidth: 36
            color: choice.chosen ? Theme.accent : Theme.textMuted
            horizontalAlignment: Text.AlignRight
            text: choice.score === "" ? qsTr("not open") : choice.score
        }
    }
    Words {
        bottomPadding: 3
        color: Theme.textMuted
        font: Theme.caption
        leftPadding: 10
        text: choice.score === "" ? choice.obstacle : qsTr("drawn first, but %1").arg(choice.obstacle)
        visible: choice.obstacle !== ""
        width: choice.width
        wraps: true
    }
}
