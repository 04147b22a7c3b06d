pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The facts that an event changed, and the plans that it led to.
Section {
    id: section

    required property EventPresenter event
    readonly property real rowWidth: width - 32

    tip: qsTr("What the verb’s effects and the reactors’ roles changed, and the plans that were made.")
    title: qsTr("What changed")

    Repeater {
        model: section.event.changes

        RowLayout {
            id: change

            required property string after
            required property string before
            required property string label

            objectName: "change"
            spacing: 6
            width: section.rowWidth
            Accessible.name: qsTr("%1: %2 to %3").arg(label).arg(before).arg(after)

            Words {
                Layout.fillWidth: true
                Layout.minimumHeight: 20
                text: change.label
                verticalAlignment: Text.AlignVCenter
                wraps: true
            }
            Words {
                Layout.maximumWidth: section.rowWidth * 0.3
                color: Theme.textMuted
                text: change.before
            }
            Words {
                color: Theme.textMuted
                text: "→"
            }
            Words {
                Layout.maximumWidth: section.rowWidth * 0.3
                color: Theme.text
                font: Theme.rowTitle
                text: change.after
            }
        }
    }
    EventRemark {
        color: section.event.plans === "" ? Theme.textMuted : Theme.textSecondary
        lineHeight: 1.3
        text: section.event.changes.count === 0 && section.event.plans === "" ? qsTr("Nothing.") : section.event.plans
        width: section.rowWidth
    }
}
