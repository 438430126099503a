@import hbaselabs.cli.grading.report.*
@param PairPage page
!{var pair = page.pair();}
!{var counterpart = pair.getCounterpart(pair.student());}
@template.layout(title = pair.student() + " and " + counterpart, body = @`
<header>
<h1><bdi>${pair.student()}</bdi> and <bdi>${counterpart}</bdi></h1>
<nav aria-label="Report"><a href="../report.html#pairs">Class report</a>
@for(var student : pair.listStudents())
<a href="${PageNames.getStudentPage(student)}">${student}</a>
@endfor
</nav>
</header>
<main>
<p><strong>${pair.formatEvidence()}.</strong> <mark>Marked code</mark> is on both sides, apart from names, comments, layout and order. The skeleton and the lesson's examples are not marked. Short tasks have one natural answer, so judge the whole.</p>
@for(var lab : pair.labs())
<h2>${lab.id()}</h2>
@for(var files : page.readFilePairs(lab))
<section class="card">
<h3><code>${files.left().path()}</code></h3>
<div class="sides">
<figure><figcaption>${pair.student()}${files.left().text().isEmpty() ? ": not edited" : ""}</figcaption>
@template.lines(files.left().splitLinesAfterImports())
</figure>
<figure><figcaption>${counterpart}${files.right().text().isEmpty() ? ": not edited" : ""}</figcaption>
@template.lines(files.right().splitLinesAfterImports())
</figure>
</div>
</section>
@endfor
@endfor
</main>
`)
