@import hbaselabs.cli.grading.report.Listing
@import java.util.List
@param List<Listing.Line> lines
@if(!lines.isEmpty())
<ol class="code" start="${lines.getFirst().number()}">
@for(var line : lines)
<li class="${line.failing() ? "failing" : null}">@for(var span : line.spans())@if(span.shared())<mark>${span.text()}</mark>@else${span.text()}@endif@endfor</li>
@endfor
</ol>
@endif
