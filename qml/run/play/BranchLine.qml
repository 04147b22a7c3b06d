import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One branch of the tree.
Item {
    id: line

    required property bool current
    required property int depth
    required property BranchModel branches
    required property string label
    required property int place

    height: button.height + 2

    Pressable {
        id: button

        checked: line.current
        fill: line.current ? Theme.accentSoft : "transparent"
        leftPadding: 8 + Math.min(line.depth, 8) * 12
        objectName: "branch " + line.place
        rightPadding: tools.width + 4
        text: line.label
        verticalPadding: 6
        width: line.width
        x: 8
        Accessible.checked: checked
        Accessible.role: Accessible.TreeItem

        contentItem: RowLayout {
            spacing: 6

            Icon {
                Layout.alignment: Qt.AlignTop
                color: line.current ? Theme.accent : Theme.textMuted
                name: line.depth === 0 ? "dice-5" : "signpost-split"
            }
            Words {
                Layout.fillWidth: true
                color: line.current ? Theme.text : Theme.textSecondary
                font: line.current ? Theme.rowTitle : Theme.row
                maximumLineCount: 3
                text: line.label
                wraps: true
            }
        }

        onClicked: line.branches.visit(line.place)
    }
    Row {
        id: tools

        anchors.right: button.right

        PushButton {
            glyph: "layout-split"
            horizontalPadding: 5
            iconOnly: true
            objectName: "compare " + line.place
            text: qsTr("See it beside the current branch")
            visible: !line.current

            onClicked: line.branches.compareWith(line.place)
        }
        PushButton {
            glyph: "x"
            horizontalPadding: 5
            iconOnly: true
            objectName: "forget " + line.place
            text: qsTr("Forget this branch")
            visible: line.branches.tree.count > 1

            onClicked: line.branches.remove(line.place)
        }
    }
}
