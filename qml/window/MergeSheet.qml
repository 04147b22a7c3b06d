pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Asks, side by side, about what both the author and another program have changed.
Sheet {
    id: sheet

    required property Merger merger

    title: qsTr("You have both changed these")
    width: 860

    buttons: [
        PushButton {
            objectName: "cancelMerge"
            outlined: true
            text: qsTr("Cancel")

            onClicked: sheet.close()
        },
        PushButton {
            enabled: sheet.merger.unanswered === 0
            objectName: "finishMerge"
            primary: true
            text: enabled ? qsTr("Merge") : qsTr("%1 still to choose").arg(sheet.merger.unanswered)

            onClicked: {
                sheet.close();
                sheet.merger.finish();
            }
        }
    ]

    Connections {
        function onAsking(): void {
            sheet.open();
        }

        target: sheet.merger
    }
    Connections {
        function onOpened(): void {
            sheet.close();
        }

        target: Editor
    }
    Words {
        Layout.fillWidth: true
        font: Theme.body
        text: qsTr("Choose which to keep. Everything else is taken from whoever changed it, and Undo takes the whole merge back.")
        wraps: true
    }
    ScrollColumn {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 380)
        spacing: 16

        Repeater {
            model: sheet.merger.conflicts

            Column {
                id: conflict

                required property string base
                required property bool canKeepBoth
                required property int index
                required property string ours
                required property string place
                required property int side
                required property string theirs

                objectName: "conflict"
                spacing: 6
                width: list.width - 12

                Words {
                    color: Theme.text
                    font: Theme.title
                    text: conflict.place
                    width: conflict.width
                    wraps: true
                }
                Words {
                    color: Theme.textMuted
                    maximumLineCount: 3
                    text: qsTr("It was: %1").arg(conflict.base)
                    visible: conflict.base !== ""
                    width: conflict.width
                    wraps: true
                }
                Row {
                    spacing: 8

                    MergeSide {
                        checked: conflict.side === Merger.Ours || conflict.side === Merger.Both
                        heading: qsTr("Mine")
                        objectName: "ours " + conflict.index
                        text: conflict.ours
                        width: conflict.width / 2 - 4

                        onClicked: sheet.merger.answer(conflict.index, Merger.Ours)
                    }
                    MergeSide {
                        checked: conflict.side === Merger.Theirs || conflict.side === Merger.Both
                        heading: qsTr("Theirs")
                        objectName: "theirs " + conflict.index
                        text: conflict.theirs
                        width: conflict.width / 2 - 4

                        onClicked: sheet.merger.answer(conflict.index, Merger.Theirs)
                    }
                }
                LinkButton {
                    objectName: "both " + conflict.index
                    text: qsTr("Keep both, and give theirs another id")
                    visible: conflict.canKeepBoth

                    onClicked: sheet.merger.answer(conflict.index, Merger.Both)
                }
            }
        }
    }
}
