pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    required property Approvals approvals
    required property int minutes
    required property string seed

    note: approvals.summary
    tip: qsTr("Stories that you want to stay as they are. They are checked against the world whenever you come here.")
    title: qsTr("Approved")

    ScrollColumn {
        anchors.fill: parent

        Column {
            padding: 16
            spacing: 8
            topPadding: 12

            PushButton {
                glyph: "patch-check"
                objectName: "approve"
                outlined: true
                text: qsTr("Approve the story in Run")
                tip: qsTr("Keep seed %1, with its choices and what-ifs, as a scenario beside the world").arg(pane.seed)
                width: pane.width - 32

                onClicked: pane.approvals.approve(pane.minutes)
            }
            ProgressLine {
                work: pane.approvals
                width: pane.width - 32
            }
            Remark {
                text: pane.approvals.rows.count === 0 ? qsTr("Approve a story that you like. After any edit, this says whether it still comes out the same, and if not, at which page.") : ""
                width: pane.width - 32
            }
            Repeater {
                model: pane.approvals.rows

                Rectangle {
                    id: card

                    required property string after
                    required property string before
                    required property bool differs
                    required property int index
                    required property string name
                    required property bool same
                    required property string verdict

                    border.color: Theme.line
                    color: Theme.raised
                    height: lines.height + 14
                    objectName: "approved"
                    radius: 6
                    width: pane.width - 32

                    ColumnLayout {
                        id: lines

                        spacing: 4
                        width: card.width - 20
                        x: 10
                        y: 9

                        Words {
                            Layout.fillWidth: true
                            color: Theme.text
                            font: Theme.rowTitle
                            text: card.name
                        }
                        RowLayout {
                            Icon {
                                Layout.alignment: Qt.AlignTop
                                color: card.same ? Theme.ok : Theme.warning
                                name: card.same ? "check2" : "exclamation-triangle-fill"
                            }
                            Words {
                                Layout.fillWidth: true
                                color: card.same ? Theme.ok : Theme.warning
                                text: card.verdict
                                wraps: true
                            }
                        }
                        Words {
                            Layout.fillWidth: true
                            color: Theme.textMuted
                            text: qsTr("Was: %1").arg(card.before)
                            visible: card.differs
                            wraps: true
                        }
                        Words {
                            Layout.fillWidth: true
                            color: Theme.text
                            text: qsTr("Now: %1").arg(card.after)
                            visible: card.differs
                            wraps: true
                        }
                        Row {
                            Layout.leftMargin: -4
                            spacing: 4

                            LinkButton {
                                glyph: ""
                                objectName: "openApproved"
                                text: qsTr("Open")
                                visible: card.same || card.differs

                                onClicked: pane.approvals.open(card.index)
                            }
                            LinkButton {
                                glyph: ""
                                objectName: "approveAgain"
                                text: qsTr("Approve the change")
                                visible: card.differs

                                onClicked: pane.approvals.approveAgain(card.index)
                            }
                            LinkButton {
                                glyph: ""
                                ink: Theme.textMuted
                                objectName: "deleteApproved"
                                text: qsTr("Delete…")

                                onClicked: pane.approvals.remove(card.index)
                            }
                        }
                    }
                }
            }
        }
    }
}
