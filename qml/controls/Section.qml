import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// A titled group of rows in a pane, under a dividing line.
Column {
    id: section

    property string aside
    default property alias content: rows.data
    property string tip
    required property string title

    bottomPadding: 10

    Rule {
        width: section.width
    }
    RowLayout {
        height: 36
        spacing: 8
        width: section.width - 32
        x: 16

        Words {
            Layout.fillWidth: true
            color: Theme.text
            font: Theme.rowTitle
            text: section.title

            Hint {
                text: section.tip
            }
        }
        Words {
            Layout.maximumWidth: section.width * 0.45
            color: Theme.textMuted
            font: Theme.caption
            text: section.aside
        }
    }
    Column {
        id: rows

        spacing: 2
        width: section.width - 32
        x: 16
    }
}
