@import hbaselabs.cli.grading.Marks
@import hbaselabs.cli.grading.report.*
@param StudentPage page
!{var marks = page.marks();}
!{var identity = marks.result().identity();}
!{var pairs = page.comparison().findPairs(page.student());}
@template.layout(title = page.student(), body = @`
<header>
<h1><bdi>${page.student()}</bdi></h1>
<nav aria-label="Report"><a href="../report.html">Class report</a></nav>
</header>
<main class="narrow">
<dl class="summary">
<div><dt>Points</dt><dd><strong>${Marks.formatPoints(marks.total(), TaskOutcome.UNKNOWN_POINTS)}</strong> of ${Marks.formatPoints(page.gradebook().getMaxTotal())}</dd></div>
@if(!identity.id().isEmpty())
<div><dt>Id</dt><dd><strong>${identity.id()}</strong></dd></div>
@endif
@if(!identity.name().isEmpty())
<div><dt>Name</dt><dd><strong>${identity.name()}</strong></dd></div>
@endif
</dl>
@if(!marks.result().notes().isEmpty() || !marks.adjustments().isEmpty())
<h2>Notes</h2>
<ul class="card" id="notes">
@for(var note : marks.result().withNotes(marks.adjustments()).notes())
<li>${note}</li>
@endfor
</ul>
@endif
@if(!pairs.isEmpty())
<h2>Similar pairs</h2>
<ul class="card pairs">
@for(var pair : pairs)
<li><a href="${PageNames.getPairPage(pair)}">Side by side with <bdi>${pair.getCounterpart(page.student())}</bdi></a> <span class="hint">${pair.formatEvidence()}</span></li>
@endfor
</ul>
@endif
@if(marks.result().hasVerdicts() && !page.comparison().sources().hasSources(page.student()))
<p class="card">This row's code is not stored, so it is neither shown nor compared. Grade its upload again to store it.</p>
@endif
@for(var lab : page.gradebook().assignment().labs())
!{var listings = page.readListings(lab);}
<h2>${lab.id()}@if(!listings.isEmpty()) <a class="hint" href="#code-${lab.id()}">Code</a>@endif</h2>
@for(var outcome : page.listOutcomes(lab))
!{var status = outcome.getStatus(); var failure = outcome.findFailure().orElse(null); var cost = outcome.getVerdict().cost();}
<section class="card outcome" id="${PageNames.getAnchor(outcome.task())}">
<div class="title"><span class="badge ${status.cssClass}" aria-hidden="true">${status.symbol}</span>
<h3>${outcome.task().toString()}</h3>
<span class="hint">${status.label}, ${outcome.formatPoints()}${outcome.isAdjusted() ? " by the policy" : ""}</span></div>
@if(cost != null)
<p class="hint">${cost.formatLine()}</p>
@endif
@if(failure != null)
<pre>${outcome.getVerdict().formatMessages().getFirst()}</pre>
@template.lines(StudentPage.findExcerpt(failure, listings))
@endif
</section>
@endfor
@endfor
@for(var lab : page.gradebook().assignment().labs())
!{var listings = page.readListings(lab);}
@if(!listings.isEmpty())
<h2 id="code-${lab.id()}">The edited files of ${lab.id()}, as graded</h2>
@endif
@for(var listing : listings)
<details class="card file" open>
<summary><code>${listing.path()}</code></summary>
@template.lines(listing.splitLines())
</details>
@endfor
@endfor
</main>
`)
