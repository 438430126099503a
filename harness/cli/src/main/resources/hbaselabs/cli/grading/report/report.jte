@import hbaselabs.cli.grading.Marks
@import hbaselabs.cli.grading.report.*
@param ClassReport report
!{var gradebook = report.gradebook();}
!{var tasks = gradebook.assignment().getTasks();}
!{var groups = report.findFailureGroups();}
!{var pairs = report.comparison().pairs();}
!{var directory = PageNames.DIRECTORY + "/";}
@template.layout(title = "Class report", body = @`
<header>
<h1>Class report</h1>
<nav aria-label="Sections"><a href="#students">Students</a> <a href="#failures">Common failures</a> <a href="#pairs">Similar pairs</a></nav>
</header>
<main>
<dl class="summary">
<div><dt>Students graded</dt><dd><strong>${report.listTotals().size()}</strong> of ${gradebook.rows().size()}</dd></div>
<div><dt>Mean points</dt><dd><strong>${report.formatMean()}</strong> of ${Marks.formatPoints(gradebook.getMaxTotal())}</dd></div>
<div><dt>Students in a similar pair</dt><dd><strong>${report.countSimilarStudents()}</strong></dd></div>
<div><dt>Seed</dt><dd><strong>${gradebook.assignment().seed()}</strong></dd></div>
</dl>

<h2 id="students">Students</h2>
<div class="controls">
<label>Search <input id="search" type="search" placeholder="Name, id or note"></label>
<label>Show <select id="filter">
<option value="all">All students</option>
<option value="failing">With a failure</option>
<option value="blank">With a blank total</option>
<option value="noted">With a note</option>
<option value="similar">In a similar pair</option>
</select></label>
<output id="row-count"></output>
</div>
<p class="legend">
@for(var status : TaskOutcome.Status.values())
<span><span class="badge ${status.cssClass}" aria-hidden="true">${status.symbol}</span> ${status.label}</span>
@endfor
<span><span class="badge todo adjusted" aria-hidden="true"></span> changed by the policy</span>
</p>
<div class="scroll" role="region" aria-labelledby="students" tabindex="0">
<table id="grid">
<thead>
<tr class="labs"><td></td><td></td>
@for(var lab : gradebook.assignment().labs())
<th scope="colgroup" colspan="${lab.getTasks().size()}">${lab.id()}</th>
@endfor
<td></td></tr>
<tr class="columns"><th scope="col" aria-sort="ascending"><button>Student</button></th><th scope="col"><button>Points</button></th>
@for(var task : tasks)
<th scope="col" class="task"><button title="${task.toString()}" aria-label="${task.toString()}">${task.number()}</button></th>
@endfor
<th scope="col"><button>Notes</button></th></tr>
<tr class="rates"><th scope="row">% who passed</th><td></td>
@for(var task : tasks)
<td>${report.formatPassRate(task)}</td>
@endfor
<td></td></tr>
</thead>
<tbody>
@for(var marks : gradebook.rows())
!{var identity = marks.result().identity();}
!{var page = directory + PageNames.getStudentPage(identity.student());}
<tr data-tags="${report.formatFilterTags(marks)}" data-identity="${identity.id()} ${identity.name()}"><th scope="row"><a href="${page}">${identity.student()}</a></th><td class="number" data-value="${Marks.formatPoints(marks.total(), "-1")}">${Marks.formatPoints(marks.total(), TaskOutcome.UNKNOWN_POINTS)}</td>
@for(var task : tasks)
!{var outcome = new TaskOutcome(gradebook, marks, task); var status = outcome.getStatus();}
<td class="${status.cssClass + (outcome.isAdjusted() ? " adjusted" : "")}" data-value="${-status.ordinal()}"><a href="${page}#${PageNames.getAnchor(task)}" tabindex="-1" aria-label="${status.label}">${status.symbol}</a></td>
@endfor
<td class="notes">${marks.formatNotes()}</td></tr>
@endfor
</tbody>
</table>
</div>
<p class="hint">A column heading sorts. A name or a cell opens that student's page.</p>

<h2 id="failures">The most common failures</h2>
@if(groups.isEmpty())
<p>No attempted task has failed.</p>
@endif
@for(var group : groups)
!{var studentCount = group.listStudents().size();}
<details class="card group">
<summary><span class="count"><strong>${studentCount}</strong> ${studentCount == 1 ? "student" : "students"}</span>
<span class="cause">${group.formatCause()}</span>
<span class="hint">@if(group.example().ruleId() != null)Rule <code>${group.example().ruleId()}</code> · @endif${String.join(", ", group.listTaskIds())} · Lesson: <code>${group.findLesson()}</code></span></summary>
<p class="hint">One student's failure:</p>
<pre>${group.example().testName()}
${group.example().explain()}</pre>
<ul class="inline">
@for(var outcome : group.outcomes())
!{var student = outcome.marks().result().student();}
<li><a href="${directory}${PageNames.getStudentPage(student)}#${PageNames.getAnchor(outcome.task())}"><bdi>${student}</bdi> ${outcome.task().id()}</a></li>
@endfor
</ul>
</details>
@endfor

<h2 id="pairs">Similar pairs</h2>
@if(pairs.isEmpty())
<p>No submission is similar to another, or to the reference solutions.</p>
@else
<p class="hint">Similarity is a reason to read the code, not proof of copying. It changes no mark.</p>
<ul class="card pairs">
@for(var pair : pairs)
<li><a href="${directory}${PageNames.getPairPage(pair)}"><bdi>${pair.student()}</bdi> and <bdi>${pair.getCounterpart(pair.student())}</bdi></a> <span class="hint">${pair.formatEvidence()}</span></li>
@endfor
</ul>
@endif
</main>
<script>$unsafe{InlineResource.SCRIPT.text()}</script>
`)
