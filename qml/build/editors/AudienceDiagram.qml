pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// An audience on trial: drag actors on and off the stage, and see whether the verb may happen and who learns of it.
Column {
    id: diagram

    property alias audience: trial.audience
    readonly property TrialPresenter presenter: trial
    readonly property int seatWidth: Math.min(76, (width - 28) / Math.max(trial.figures.count + 1, 5))

    spacing: 6
    width: parent?.width ?? 0

    TrialPresenter {
        id: trial
    }
    Remark {
        color: Theme.textSecondary
        objectName: "audienceInWords"
        text: trial.description
    }
    Item {
        height: 92
        visible: trial.figures.count > 0
        width: diagram.width

        Rectangle {
            id: stage

            border.color: Theme.frame
            color: Theme.raised
            height: parent.height
            objectName: "trialStage"
            radius: 12
            width: Math.max(trial.onStage, 2) * diagram.seatWidth + 16

            Words {
                color: Theme.textMuted
                font: Theme.tiny
                text: qsTr("On the stage")
                x: 10
                y: 5
            }
        }
        Words {
            color: Theme.textMuted
            font: Theme.tiny
            text: qsTr("Elsewhere: drag people across")
            width: diagram.width - x
            x: stage.width + 14
            y: 5
        }
        Repeater {
            model: trial.figures

            AudienceFigure {
                stageEdge: stage.width
                trial: diagram.presenter
                width: diagram.seatWidth
            }
        }
    }
    Row {
        spacing: 6

        Icon {
            color: verdict.color
            name: trial.mayHappen ? "check2" : "hourglass-split"
        }
        Words {
            id: verdict

            color: trial.mayHappen ? Theme.ok : Theme.warning
            objectName: "verdict"
            text: trial.verdict
            width: diagram.width - x
            wraps: true
        }
    }
}
