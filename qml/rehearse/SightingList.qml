pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Findings, or stories that were searched for. Each opens in Run.
List {
    id: list

    required property string rowName

    signal opened(row: int)

    topMargin: 6
    Accessible.role: Accessible.List

    delegate: Item {
        id: row

        required property int severity
        required property int index
        required property string kind
        required property string note
        required property string share
        required property string title
        required property string where

        height: button.height + 2
        width: list.width

        Pressable {
            id: button

            objectName: list.rowName + " " + row.index
            padding: 8
            text: row.title
            width: row.width - 17
            x: 8

            contentItem: ColumnLayout {
                spacing: 3

                RowLayout {
                    visible: row.kind !== ""

                    SeverityMark {
                        severity: row.severity
                    }
                    Words {
                        Layout.fillWidth: true
                        color: Theme.textMuted
                        font: Theme.captionTitle
                        text: row.kind
                    }
                    Words {
                        color: Theme.textMuted
                        font: Theme.caption
                        text: row.share
                    }
                }
                Words {
                    Layout.fillWidth: true
                    color: Theme.text
                    font: Theme.control
                    text: row.title
                    wraps: true
                }
                Words {
                    Layout.fillWidth: true
                    maximumLineCount: 3
                    text: row.note
                    visible: text !== ""
                    wraps: true
                }
                Words {
                    color: Theme.accent
                    font: Theme.caption
                    text: row.where + " →"
                }
            }

            onClicked: list.opened(row.index)
        }
    }
}
