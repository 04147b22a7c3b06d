pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The whole vocabulary, a row for each word. It opens at the entry on show.
EditorPage {
    id: page

    readonly property int entry: Number(Navigation.page.split("/")[2] ?? -1)

    PartList {
        id: entries

        pointer: page.pointer
    }
    ParserPart {}
    Part {
        id: part

        note: entries.places.count === 0 ? qsTr("None yet") : qsTr("Of two that start alike, the earlier wins")
        title: qsTr("Words")
        wide: true

        List {
            id: rows

            height: Math.min(contentHeight, Math.max(200, page.height - 330))
            model: entries.places
            objectName: "vocabulary"
            width: part.room

            delegate: RowLayout {
                id: row

                required property int index
                readonly property string pointer: page.pointer + "/" + index

                height: Math.max(32, implicitHeight + 6)
                spacing: 8
                width: rows.width - 12

                ValueField {
                    Layout.alignment: Qt.AlignTop
                    Layout.preferredWidth: 128
                    pointer: row.pointer + "/part"
                }
                ValueField {
                    Layout.alignment: Qt.AlignTop
                    Layout.leftMargin: -28
                    Layout.preferredWidth: 150
                    pointer: row.pointer + "/word"
                }
                ValueField {
                    Layout.alignment: Qt.AlignTop
                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    placeholder: qsTr("synonyms, with commas between")
                    pointer: row.pointer + "/synonyms"
                }
                ActionsButton {
                    Layout.alignment: Qt.AlignTop
                    ink: row.index === page.entry ? Theme.accent : Theme.textSecondary
                    pointer: row.pointer
                }
            }

            Component.onCompleted: positionViewAtIndex(page.entry, ListView.Center)
        }
    }
}
