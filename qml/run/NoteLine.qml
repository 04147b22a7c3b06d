import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One line in the account of a turn: a step of the rules, a plan with its verdict, an event or a reaction.
Rectangle {
    id: note

    required property string aboutActor
    required property badge actor
    required property string aside
    readonly property bool boxed: kind === "plan" || kind === "event" || kind === "failure"
    readonly property real indent: kind === "heading" ? 0 : 20
    required property string kind
    required property string mark
    readonly property color markColour: mark === "done" ? Theme.ok : mark === "waits" ? Theme.warning : Theme.textMuted
    readonly property string markGlyph: mark === "done" ? "check2" : mark === "waits" ? "hourglass-split" : mark === "dropped" ? "x-circle" : "slash-circle"
    required property int page
    required property string reason
    required property string test
    required property bool testIsScript
    required property string title
    readonly property string verdict: mark === "waits" ? qsTr("waits") : mark === "dropped" ? qsTr("dropped") : mark === "ruledOut" ? qsTr("cannot") : ""

    signal pageClicked(page: int)

    color: "transparent"
    height: column.height + (boxed ? 12 : 4)
    objectName: "note " + kind
    Accessible.name: `${title} ${aside} ${verdict} ${reason}`
    Accessible.role: Accessible.ListItem

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: note.indent
        border.color: Theme.line
        color: note.kind === "failure" ? Theme.errorSoft : Theme.raised
        radius: 6
        visible: note.boxed

        Pressable {
            anchors.fill: parent
            text: note.title
            visible: note.page > 0

            onClicked: note.pageClicked(note.page)
        }
    }
    Icon {
        color: note.markColour
        name: note.markGlyph
        visible: note.kind === "heading"
        width: 13
        y: column.y + 1
    }
    Avatar {
        actor: note.actor
        implicitHeight: 16
        implicitWidth: 16
        visible: note.kind === "reaction"
        x: column.x
        y: column.y
    }
    ColumnLayout {
        id: column

        anchors.verticalCenter: parent.verticalCenter
        spacing: 2
        width: note.width - x - (note.boxed ? 8 : 0)
        x: note.indent + (note.boxed ? 8 : 0)

        RowLayout {
            spacing: 7

            Words {
                Layout.fillWidth: true
                color: note.kind === "failure" ? Theme.error : note.kind === "heading" || note.kind === "remark" || (note.verdict !== "" && note.mark !== "waits") ? Theme.textSecondary : Theme.text
                font: note.kind === "plan" || note.kind === "reaction" ? Theme.rowTitle : Theme.row
                leftPadding: note.kind === "heading" ? 20 : note.kind === "reaction" ? 23 : 0
                text: note.title
                wraps: true
            }
            Words {
                Layout.maximumWidth: column.width * 0.6
                color: Theme.textMuted
                font: Theme.caption
                text: note.aside
                visible: text !== ""
            }
            Icon {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 12
                color: note.markColour
                name: note.markGlyph
                visible: note.kind === "plan"
            }
        }
        RowLayout {
            Layout.leftMargin: note.kind === "reaction" ? 23 : 0
            spacing: 4
            visible: note.reason !== ""

            Words {
                Layout.alignment: Qt.AlignTop
                color: note.markColour
                font: Theme.captionTitle
                text: note.verdict + ":"
                visible: note.verdict !== ""
            }
            Words {
                Layout.fillWidth: true
                font: Theme.caption
                text: note.reason
                wraps: true
            }
        }
        // An urge that comes to nothing is no news, so its test is left to a tip.
        Rectangle {
            Layout.fillWidth: true
            Layout.topMargin: 3
            color: Theme.errorSoft
            implicitHeight: failing.height + 8
            radius: 4
            visible: note.test !== "" && note.mark !== "ruledOut"

            RowLayout {
                id: failing

                spacing: 4
                width: parent.width - 10
                x: 3
                y: 4

                Icon {
                    Layout.alignment: Qt.AlignTop
                    color: Theme.error
                    name: "x"
                }
                Words {
                    Layout.fillWidth: true
                    color: Theme.error
                    font: note.testIsScript ? Theme.script : Theme.captionTitle
                    maximumLineCount: 3
                    text: note.test
                    wraps: true
                }
                Avatar {
                    actor: note.actor
                    implicitHeight: 14
                    implicitWidth: 14
                    visible: note.aboutActor !== ""
                }
                Words {
                    Layout.maximumWidth: failing.width * 0.45
                    font: Theme.caption
                    text: note.aboutActor
                    visible: text !== ""
                    wraps: true
                }
            }
        }
    }
    Hint {
        text: note.mark === "ruledOut" ? note.test : ""
    }
}
